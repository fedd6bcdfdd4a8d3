#pragma once

#include "road/layout/Town.h"

namespace ww::road {

/// The surface between a node's kerbs, as triangles. It is what is drawn, and what the node's lanes lie on. It has no
/// hole for a roundabout's island.
class Asphalt
{
public:
    using Triangle = std::array<MapPoint, 3>;

    explicit Asphalt(const Apron& apron);

    [[nodiscard]] const std::vector<Triangle>& triangles() const { return m_triangles; }
    /// How far outside it a place is; 0 on it.
    [[nodiscard]] double gapTo(const Vec2& xy) const { return nearestTo(xy).first; }
    /// Beside it, the height of its nearest edge.
    [[nodiscard]] MapPoint pointAt(const Vec2& xy) const { return {xy, nearestTo(xy).second}; }

private:
    /// The gap and the height.
    [[nodiscard]] std::pair<double, double> nearestTo(const Vec2& xy) const;

    std::vector<Triangle> m_triangles;
};

/// `rim` is anticlockwise.
[[nodiscard]] std::vector<Asphalt::Triangle> trianglesWithin(std::vector<MapPoint> rim);

} // namespace ww::road
