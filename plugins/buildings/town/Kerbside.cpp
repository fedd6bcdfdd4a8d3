#include "buildings/town/Kerbside.h"

#include "buildings/BuildingTypes.h"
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

/// Most buildings from a map have no name, so only their places tell them apart.
Problem inTheWay(const Object& building)
{
    const BuildingType& type = types().building;
    const QString cause = building.get(type.name).isEmpty()
                              ? Tr::tr("The building at x %1, y %2 stands in a street, and is not built.")
                                    .arg(std::lround(building.get(type.x)))
                                    .arg(std::lround(building.get(type.y)))
                              : Tr::tr("“%1” stands in a street, and is not built.").arg(building.title());
    return asWarning(building.problem(cause, Tr::tr("Move it or delete it, or make the street narrower.")));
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
        problems << inTheWay(document.find(site.id));
    }
    std::erase_if(sites, [](const Site& site) { return site.outline.empty(); });
}

} // namespace ww::buildings
