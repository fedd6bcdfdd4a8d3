#pragma once

#include "road/layout/Town.h"
#include "road/models/Sketch.h"

namespace ww::road {

/// The asphalt between a node's mouths, as triangles. It has no hole for a roundabout's island.
class ApronSurface
{
public:
    explicit ApronSurface(const Apron& apron);

    [[nodiscard]] const std::vector<Sketch::Triangle>& triangles() const { return m_triangles; }
    /// How far outside it a place is; 0 on it.
    [[nodiscard]] double gapTo(const Vec2& xy) const { return nearestTo(xy).first; }
    /// Beside it, the height of its nearest edge.
    [[nodiscard]] MapPoint pointAt(const Vec2& xy) const { return {xy, nearestTo(xy).second}; }

private:
    /// The gap and the height.
    [[nodiscard]] std::pair<double, double> nearestTo(const Vec2& xy) const;

    std::vector<Sketch::Triangle> m_triangles;
};

/// With its pavements, banks and island, but without markings.
void drawApron(Sketch& sketch, const Apron& apron, const ApronSurface& surface);

} // namespace ww::road
