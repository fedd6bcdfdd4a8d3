#include "buildings/shapes/Insets.h"

#include "buildings/plane/Region.h"

#include <algorithm>

namespace ww::buildings {
namespace {

/// Whether moving the edges has made none of them vanish or cross another.
bool keepsItsEdges(RingView ring, RingView moved, double distance)
{
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (glm::dot(moved[(i + 1) % ring.size()] - moved[i], edgeOf(ring, i)) < 1e-4)
            return false;
    }
    if (isConvex(ring))
        return true;
    const std::vector<Ring> exact = Region(ring).grown(distance).outlines();
    return exact.size() == 1 && std::abs(areaOf(exact.front()) - areaOf(moved)) < 0.01;
}

/// From where to where in x the inside of a ring is widest at a height.
Vec2 widestSpanAt(RingView ring, double y)
{
    QVarLengthArray<double, 8> crossings;
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        if ((ring[before].y > y) != (ring[i].y > y))
            crossings << glm::mix(ring[before].x, ring[i].x, (y - ring[before].y) / (ring[i].y - ring[before].y));
    }
    std::ranges::sort(crossings);
    Vec2 widest(0.0);
    for (qsizetype i = 1; i < crossings.size(); i += 2) {
        if (crossings[i] - crossings[i - 1] > widest.y - widest.x)
            widest = {crossings[i - 1], crossings[i]};
    }
    return widest;
}

} // namespace

Patches offsetOf(const Patch& face, double distance)
{
    const FacePlane plane(face.view());
    const Ring ring = plane.flattened(face.view());
    const Ring moved = shifted(ring, std::vector(ring.size(), distance));
    Patches patches;
    patches.reserve(ring.size() + 1);
    if (keepsItsEdges(ring, moved, distance)) {
        const Ring& outer = distance < 0.0 ? ring : moved;
        const Ring& inner = distance < 0.0 ? moved : ring;
        patches.push_back(plane.patchOf(moved));
        for (std::size_t i = 0; i < ring.size() && distance != 0.0; ++i) {
            const std::size_t next = (i + 1) % ring.size();
            patches.push_back(plane.patchOf(std::array{outer[i], outer[next], inner[next], inner[i]}, true));
        }
        return patches;
    }
    const Region old(ring);
    const Region grown = old.grown(distance);
    for (Ring& outline : grown.outlines())
        patches.push_back(plane.patchOf(startingAlong(std::move(outline), {1.0, 0.0})));
    for (const Ring& triangle : (distance < 0.0 ? old.without(grown) : grown.without(old)).triangles())
        patches.push_back(plane.patchOf(triangle, true));
    return patches;
}

Patches innerRectangleOf(const Patch& face, const Point& direction)
{
    constexpr int rows = 12;
    const FacePlane plane(face.view());
    const Vec2 along = directionOr(Vec2(direction * plane.axes()), {1.0, 0.0});
    const glm::dmat2 axes(along, leftOf(along));
    Ring ring = plane.flattened(face.view());
    for (Vec2& corner : ring)
        corner = corner * axes;
    const Box box = boundsOf(ring);
    const auto heightOf = [&](int row) { return glm::mix(box.low.y + 1e-3, box.high.y - 1e-3, double(row) / rows); };

    Ring best;
    for (int low = 0; low < rows; ++low) {
        Vec2 span(-infinity, infinity);
        for (int high = low; high <= rows; ++high) {
            const Vec2 own = widestSpanAt(ring, heightOf(high));
            span = {std::max(span.x, own.x), std::min(span.y, own.y)};
            if ((span.y - span.x) * (heightOf(high) - heightOf(low)) > areaOf(best) + 1e-6)
                best = {{span.x, heightOf(low)},
                        {span.y, heightOf(low)},
                        {span.y, heightOf(high)},
                        {span.x, heightOf(high)}};
        }
    }
    for (Vec2& corner : best)
        corner = axes * corner;
    return best.empty() ? Patches() : Patches{plane.patchOf(best)};
}

Setback::Setback(const Patch& face) : m_plane(face.view()), m_whole(m_plane.flattened(face.view())), m_rest{m_whole} {}

Patches Setback::take(std::size_t edge, double distance)
{
    if (distance <= 0.0)
        return {};
    const std::size_t count = m_whole.size();
    const Vec2 direction = edgeOf(m_whole, edge);
    const Vec2 inward = leftOf(direction);
    const double limit = glm::dot(m_whole[edge], inward) + distance;

    // In a concave face a strip ends near its edge's ends, and does not go on through another wing.
    const Vec2 from = m_whole[edge] - direction * distance - inward * 0.01;
    const Vec2 to = m_whole[(edge + 1) % count] + direction * distance - inward * 0.01;
    const Vec2 depth = inward * (distance + 0.01);
    const bool isWhole = isConvex(m_whole);
    const Region band = isWhole ? Region() : Region(std::array{from, to, to + depth, from + depth});

    std::vector<Ring> strips;
    for (const Ring& ring : std::exchange(m_rest, {})) {
        std::ranges::move(isWhole ? cutAt(ring, inward, limit) : Region(ring).within(band).outlines(),
                          std::back_inserter(strips));
        std::ranges::move(isWhole ? cutAt(ring, -inward, -limit) : Region(ring).without(band).outlines(),
                          std::back_inserter(m_rest));
    }
    return patchesOf(strips, direction);
}

Patches Setback::patchesOf(const std::vector<Ring>& rings, const Vec2& firstEdge) const
{
    Patches patches;
    patches.reserve(rings.size());
    for (const Ring& ring : rings)
        patches.push_back(m_plane.patchOf(startingAlong(ring, firstEdge)));
    return patches;
}

} // namespace ww::buildings
