#include "buildings/plane/Ring.h"

#include "buildings/plane/Region.h"

#include <algorithm>

namespace ww::buildings {
namespace {

Ring cutConvex(RingView ring, const Vec2& normal, double limit)
{
    Ring kept;
    kept.reserve(ring.size() + 1);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2& next = ring[(i + 1) % ring.size()];
        const double here = glm::dot(ring[i], normal) - limit;
        const double there = glm::dot(next, normal) - limit;
        if (here <= 0.0)
            kept.push_back(ring[i]);
        if (here * there < 0.0)
            kept.push_back(glm::mix(ring[i], next, here / (here - there)));
    }
    return kept;
}

bool hasPartingEdge(RingView ring, RingView other, double tolerance)
{
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 inward = leftOf(edgeOf(ring, i));
        if (std::ranges::all_of(other, [&](const Vec2& xy) { return glm::dot(xy - ring[i], inward) <= tolerance; }))
            return true;
    }
    return false;
}

} // namespace

double areaOf(RingView ring)
{
    double twice = 0.0;
    for (std::size_t i = 2; i < ring.size(); ++i)
        twice += crossOf(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2.0;
}

Box boundsOf(RingView ring)
{
    Box box;
    for (const Vec2& corner : ring)
        box.include(Vec3(corner, 0.0));
    return box;
}

bool isConvex(RingView ring)
{
    const std::size_t count = ring.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (crossOf(ring[(i + 1) % count] - ring[i], ring[(i + 2) % count] - ring[(i + 1) % count]) < -1e-4)
            return false;
    }
    return true;
}

Ring tidied(Ring ring, double tolerance)
{
    if (areaOf(ring) < 0.0)
        std::ranges::reverse(ring);
    for (std::size_t i = 0; i < ring.size() && ring.size() > 2;) {
        const Vec2& before = ring[(i + ring.size() - 1) % ring.size()];
        const Vec2 way = directionOr(ring[(i + 1) % ring.size()] - before, Vec2(0.0));
        if (std::abs(crossOf(way, ring[i] - before)) < tolerance)
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
        else
            ++i;
    }
    return ring.size() > 2 ? ring : Ring();
}

Ring startingAlong(Ring ring, const Vec2& direction)
{
    std::size_t best = 0;
    double bestScore = -infinity;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const double length = glm::distance(ring[i], ring[(i + 1) % ring.size()]);
        if (const double score = glm::dot(edgeOf(ring, i), direction) + 1e-4 * length; score > bestScore) {
            best = i;
            bestScore = score;
        }
    }
    std::ranges::rotate(ring, ring.begin() + static_cast<std::ptrdiff_t>(best));
    return ring;
}

Ring shifted(RingView ring, std::span<const double> distances)
{
    Ring moved(ring.size());
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const Vec2 in = edgeOf(ring, before);
        const Vec2 out = edgeOf(ring, i);
        const double turn = crossOf(in, out);
        moved[i] = ring[i]
                   + (std::abs(turn) < 0.05 ? -leftOf(out) * (distances[before] + distances[i]) / 2.0
                                            : (in * distances[i] - out * distances[before]) / turn);
    }
    return moved;
}

std::vector<Ring> cutAt(RingView ring, const Vec2& normal, double limit)
{
    if (isConvex(ring)) {
        Ring kept = tidied(cutConvex(ring, normal, limit), 1e-4);
        return kept.empty() ? std::vector<Ring>() : std::vector<Ring>{std::move(kept)};
    }
    const Box box = boundsOf(ring).grown(1.0);
    const Ring frame{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    return Region(ring).within(Region(cutConvex(frame, normal, limit))).outlines();
}

bool overlap(RingView a, RingView b, double tolerance)
{
    return !hasPartingEdge(a, b, tolerance) && !hasPartingEdge(b, a, tolerance);
}

double distanceAcross(RingView ring, const Vec2& from, const Vec2& direction)
{
    double nearest = infinity;
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const double here = crossOf(direction, ring[before] - from);
        const double there = crossOf(direction, ring[i] - from);
        if ((here > 0.0) == (there > 0.0))
            continue;
        if (const double ahead = glm::dot(glm::mix(ring[before], ring[i], here / (here - there)) - from, direction);
            ahead > 0.0)
            nearest = std::min(nearest, ahead);
    }
    return nearest;
}

} // namespace ww::buildings
