#pragma once

#include "core/Surface.h"

#include <vector>

namespace ww::buildings {

/// A line of straight pieces on the map, measured by distance along it. Beyond its ends it goes straight on.
class Course
{
public:
    /// Of points that coincide, one is kept.
    explicit Course(const std::vector<MapPoint>& points);

    [[nodiscard]] const std::vector<MapPoint>& points() const { return m_points; }
    [[nodiscard]] double length() const { return m_distances.empty() ? 0.0 : m_distances.back(); }

    /// These need a length.
    [[nodiscard]] MapPoint at(double distance) const;
    /// Of unit length. It turns smoothly through the corners.
    [[nodiscard]] Vec2 leftAt(double distance) const;
    [[nodiscard]] Vec2 beside(double distance, double toTheLeft) const
    {
        return at(distance).xy + leftAt(distance) * toTheLeft;
    }
    [[nodiscard]] std::vector<MapPoint> shiftedLeft(double distance) const;

private:
    std::vector<MapPoint> m_points;
    std::vector<double> m_distances;
};

} // namespace ww::buildings
