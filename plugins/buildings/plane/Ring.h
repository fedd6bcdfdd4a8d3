#pragma once

#include "core/Geometry.h"

#include <span>
#include <vector>

namespace ww::buildings {

/// The corners of an outline, anticlockwise unless a function says otherwise. The first is not repeated at the end.
using Ring = std::vector<Vec2>;
using RingView = std::span<const Vec2>;

[[nodiscard]] inline double crossOf(const Vec2& a, const Vec2& b)
{
    return a.x * b.y - a.y * b.x;
}

[[nodiscard]] inline Vec2 leftOf(const Vec2& direction)
{
    return {-direction.y, direction.x};
}

/// Of unit length, from corner `index` to the next.
[[nodiscard]] inline Vec2 edgeOf(RingView ring, std::size_t index)
{
    return directionOr(ring[(index + 1) % ring.size()] - ring[index], {1.0, 0.0});
}

/// Negative if it runs clockwise.
[[nodiscard]] double areaOf(RingView ring);
/// At height 0.
[[nodiscard]] Box boundsOf(RingView ring);
[[nodiscard]] bool isConvex(RingView ring);

/// Anticlockwise, and without the corners that are within `tolerance` of the line between their neighbours. Empty if
/// fewer than three are left.
[[nodiscard]] Ring tidied(Ring ring, double tolerance);
/// The same ring, starting with the longest of the edges that run most nearly in `direction`.
[[nodiscard]] Ring startingAlong(Ring ring, const Vec2& direction);
/// Each edge moved outwards by its own distance, with pointed corners. The result may cross itself.
[[nodiscard]] Ring shifted(RingView ring, std::span<const double> distances);
/// What is left where `dot(place, normal) <= limit`. A concave ring may fall into several.
[[nodiscard]] std::vector<Ring> cutAt(RingView ring, const Vec2& normal, double limit);
/// Whether two convex rings reach into each other by more than `tolerance`.
[[nodiscard]] bool overlap(RingView a, RingView b, double tolerance);
/// How far a ray goes before it meets the outline; infinity if it never does.
[[nodiscard]] double distanceAcross(RingView ring, const Vec2& from, const Vec2& direction);

} // namespace ww::buildings
