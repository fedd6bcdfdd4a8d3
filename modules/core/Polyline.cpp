#include "core/Polyline.h"

#include <algorithm>

namespace ww {

std::vector<Vec2> simplifiedLine(std::span<const Vec2> points, double tolerance)
{
    if (points.empty())
        return {};
    std::vector<Vec2> kept{points.front()};
    std::size_t first = 0;
    for (std::vector<std::size_t> ends{points.size() - 1}; !ends.empty() && ends.back() > first;) {
        const Vec2& from = points[first];
        const Vec2& to = points[ends.back()];
        const auto offBy = [&](const Vec2& point) {
            return glm::distance(point, glm::mix(from, to, closestOnSegment(point, from, to)));
        };
        const std::span between = points.subspan(first, ends.back() - first);
        if (const auto worst = std::ranges::max_element(between, {}, offBy); offBy(*worst) > tolerance) {
            ends.push_back(first + (worst - between.begin()));
        } else {
            kept.push_back(to);
            first = ends.back();
            ends.pop_back();
        }
    }
    return kept;
}

double heightAmong(std::span<const Vec2> points, double x)
{
    const auto next = std::ranges::upper_bound(points, x, {}, [](const Vec2& point) { return point.x; });
    if (next == points.begin() || next == points.end())
        return next == points.end() ? points.back().y : next->y;
    const Vec2& last = *(next - 1);
    return glm::mix(last.y, next->y, (x - last.x) / (next->x - last.x));
}

} // namespace ww
