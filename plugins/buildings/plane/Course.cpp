#include "buildings/plane/Course.h"

#include "buildings/plane/Ring.h"

#include <algorithm>

namespace ww::buildings {

Course::Course(const std::vector<MapPoint>& points)
{
    for (const MapPoint& point : points) {
        const double step = m_points.empty() ? 0.0 : glm::distance(point.xy, m_points.back().xy);
        if (m_points.empty() || step > 0.01) {
            m_distances.push_back(length() + step);
            m_points.push_back(point);
        }
    }
}

MapPoint Course::at(double distance) const
{
    const auto next = static_cast<std::size_t>(
        std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, distance) - m_distances.begin());
    const double share = (distance - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1]);
    return {glm::mix(m_points[next - 1].xy, m_points[next].xy, share),
            glm::mix(m_points[next - 1].height, m_points[next].height, share)};
}

Vec2 Course::leftAt(double distance) const
{
    constexpr double reach = 3.0;
    return leftOf(directionOr(at(distance + reach).xy - at(distance - reach).xy, {1.0, 0.0}));
}

std::vector<MapPoint> Course::shiftedLeft(double distance) const
{
    std::vector<MapPoint> shiftedPoints = m_points;
    for (std::size_t i = 0; i < shiftedPoints.size(); ++i)
        shiftedPoints[i].xy += leftAt(m_distances[i]) * distance;
    return shiftedPoints;
}

} // namespace ww::buildings
