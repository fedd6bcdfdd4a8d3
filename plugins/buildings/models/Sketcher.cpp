#include "buildings/models/Sketcher.h"

#include <algorithm>

namespace ww::buildings {
namespace {

/// In square metres.
constexpr float leastNoticed = 0.2F;
constexpr float leastInlay = 0.45F;
constexpr float leastMiddling = 2.0F;
constexpr float leastDistant = 6.0F;

bool isGlass(Finish finish)
{
    return finish == Finish::Gloss || finish == Finish::Glow;
}

Colour apparentColour(const Look& look)
{
    const Colour own = look.picture ? look.colour * look.picture->average : look.colour;
    // Glass shows some of the sky.
    return look.finish == Finish::Gloss ? glm::mix(own, rgb(0x9db4cc), 0.15F) : own;
}

} // namespace

void Sketcher::include(const Point& point)
{
    m_low = glm::min(m_low, point);
    m_high = glm::max(m_high, point);
}

Box Sketcher::bounds() const
{
    Box box;
    if (m_low.x <= m_high.x) {
        box.include(Vec3(inModelAxes(m_low)));
        box.include(Vec3(inModelAxes(m_high)));
    }
    return box;
}

void Sketcher::addFacet(const Facet& facet)
{
    Point low = m_low;
    Point high = facet.corners.front();
    for (const Point& corner : facet.corners) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    m_low = low;
    m_high = glm::max(m_high, high);
    top = std::max(top, high.y);
    if (facet.area < leastNoticed)
        return;
    const Colour colour = apparentColour(facet.look);
    if (!m_walls.empty() && m_walls.back().holds(facet.corners.front(), facet.normal)) {
        Wall& wall = m_walls.back();
        if (const auto same = std::ranges::find(wall.areas, colour, &std::pair<Colour, float>::first);
            same != wall.areas.end())
            same->second += facet.area;
        else
            wall.areas.emplace_back(colour, facet.area);
        if (facet.area >= leastInlay)
            wall.inlays.push_back({{{facet.corners.begin(), facet.corners.end()}}, colour, facet.look.finish});
        return;
    }
    if (facet.area < leastMiddling || facet.normal.y < -0.9F)
        return;
    middling.addFace(facet.corners, facet.normal,
                     {colour, facet.look.finish == Finish::Foliage ? Finish::Foliage : Finish::Matte});
    if (facet.area >= leastDistant && !facet.isDraped)
        distant.addFace(facet.corners, facet.normal, {colour});
}

void Sketcher::addModel(const Forms& model, const glm::mat4x3& placing, const Colour& tint)
{
    const Box& own = model.whole()->bounds();
    for (const double x : {own.low.x, own.high.x}) {
        for (const double y : {own.low.y, own.high.y}) {
            include(placing * glm::vec4(x, y, own.low.z, 1.0));
            include(placing * glm::vec4(x, y, own.high.z, 1.0));
        }
    }
    const double height = own.high.z * glm::length(placing[2]);
    if (height > 1.5)
        middling.addCopy(*model.models[1], placing, tint, true);
    if (height > 4.0 && (own.high.x - own.low.x) * glm::length(placing[0]) > 2.5)
        distant.addCopy(*model.models[2], placing, tint, true);
}

bool Sketcher::beginWall(Corners corners, const Point& normal)
{
    if (!m_walls.empty() && m_walls.back().holds(corners.front(), normal))
        return false;
    m_walls.push_back({{{corners.begin(), corners.end()}}, normal});
    return true;
}

void Sketcher::endWall()
{
    Wall wall = std::move(m_walls.back());
    m_walls.pop_back();
    Colour sum(0.0F);
    float covered = 0.0F;
    for (const auto& [colour, area] : wall.areas) {
        sum += colour * area;
        covered += area;
    }
    // Of a railing or a row of columns, only the parts are drawn.
    const bool isClosed = covered > 0.6F * glm::length(areaVectorOf(wall.outline.view()));
    const Colour ground =
        isClosed ? std::ranges::max(wall.areas, {}, &std::pair<Colour, float>::second).first : Colour(-1.0F);
    if (isClosed) {
        middling.addFace(wall.outline.view(), wall.normal, {ground});
        distant.addFace(wall.outline.view(), wall.normal, {sum / covered});
    }
    for (auto inlay = wall.inlays.begin(); inlay != wall.inlays.end(); ++inlay) {
        // A frame that its panes cover is not worth drawing.
        const auto next = inlay + 1;
        const bool isFrame =
            !isGlass(inlay->finish) && next != wall.inlays.end() && isGlass(next->finish)
            && wall.depthOf(next->patch.corners.front()) > wall.depthOf(inlay->patch.corners.front()) + 1e-3F
            && glm::distance(next->patch.corners.front(), inlay->patch.corners.front()) < 0.25F;
        if (inlay->colour == ground || isFrame)
            continue;
        for (Point& corner : inlay->patch.corners)
            corner += wall.normal * ((isGlass(inlay->finish) ? 0.11F : 0.06F) - std::min(wall.depthOf(corner), 0.0F));
        middling.addFace(inlay->patch.view(), wall.normal,
                         {inlay->colour, inlay->finish == Finish::Glow ? Finish::Glow : Finish::Matte});
    }
}

} // namespace ww::buildings
