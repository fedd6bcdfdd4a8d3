#include "buildings/town/Kerbside.h"

#include "buildings/plane/Region.h"
#include "buildings/town/Obstacles.h"

#include <algorithm>

namespace ww::buildings {
namespace {

bool reachesInto(RingView outline, const Obstacles& paved)
{
    constexpr double stride = 3.0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2& next = outline[(i + 1) % outline.size()];
        const int steps = 1 + static_cast<int>(glm::distance(outline[i], next) / stride);
        for (int step = 0; step < steps; ++step) {
            if (paved.covers(glm::mix(outline[i], next, double(step) / steps)))
                return true;
        }
    }
    return false;
}

/// The largest piece that is left, with the same front. Empty if there is none.
Ring cutBack(const Ring& outline, const std::vector<Paving>& pavings, const std::vector<Box>& bounds)
{
    const Box own = boundsOf(outline);
    Region rest(outline);
    for (std::size_t i = 0; i < pavings.size(); ++i) {
        if (bounds[i].touches(own))
            rest = rest.without(Region(pavings[i].outline));
    }
    const std::vector<Ring> pieces = rest.outlines();
    if (pieces.empty())
        return {};
    return startingAlong(tidied(std::ranges::max(pieces, {}, [](const Ring& piece) { return areaOf(piece); }), 0.15),
                         edgeOf(outline, 0));
}

} // namespace

void keepOffStreets(std::vector<Site>& sites, const std::vector<Paving>& pavings, const Document& document,
                    Problems& problems)
{
    if (std::ranges::none_of(sites, &Site::isFootprint))
        return;
    Obstacles paved;
    std::vector<Box> bounds;
    bounds.reserve(pavings.size());
    for (const Paving& paving : pavings) {
        paved.add(paving.outline, true);
        bounds.push_back(boundsOf(paving.outline));
    }
    for (Site& site : sites) {
        if (!site.isFootprint || !reachesInto(site.outline, paved))
            continue;
        const double whole = areaOf(site.outline);
        if (site.outline = cutBack(site.outline, pavings, bounds); 3.0 * areaOf(site.outline) >= whole)
            continue;
        site.outline.clear();
        const Object object = document.find(site.id);
        problems << asWarning(object.problem(Tr::tr("“%1” stands in a street, and is not built.").arg(object.title()),
                                             Tr::tr("Move it or delete it, or make the street narrower.")));
    }
    std::erase_if(sites, [](const Site& site) { return site.outline.empty(); });
}

} // namespace ww::buildings
