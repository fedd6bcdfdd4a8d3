#include "core/Geometry.h"

#include <algorithm>

namespace ww {

Pose Pose::facing(const Vec3& position, const Vec3& forward, const Vec3& up)
{
    const Vec3 y = glm::normalize(forward);
    const Vec3 x = glm::normalize(glm::cross(y, up));
    return {position, glm::quat_cast(glm::dmat3(x, y, glm::cross(x, y)))};
}

Pose Pose::turned(double heading, double pitch) const
{
    return {position, rotation * glm::angleAxis(-heading, Vec3(0, 0, 1)) * glm::angleAxis(pitch, Vec3(1, 0, 0))};
}

Vec2 Pose::anglesOf(const Pose& other) const
{
    const Pose local{Vec3(0.0), glm::conjugate(rotation) * other.rotation};
    // Its right stays level even when it looks straight down.
    return {std::atan2(-local.right().y, local.right().x), std::asin(std::clamp(local.forward().z, -1.0, 1.0))};
}

void Box::include(const Vec3& point)
{
    low = glm::min(low, point);
    high = glm::max(high, point);
}

void Box::include(const Box& other)
{
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
}

std::optional<double> Box::hit(const Ray& ray) const
{
    if (isEmpty())
        return std::nullopt;
    double enter = 0.0;
    double leave = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        const double a = (low[axis] - ray.origin[axis]) / ray.direction[axis];
        const double b = (high[axis] - ray.origin[axis]) / ray.direction[axis];
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    }
    return enter <= leave && enter < infinity ? std::optional(enter) : std::nullopt;
}

double closestOnSegment(const Vec2& point, const Vec2& a, const Vec2& b)
{
    const double squared = glm::dot(b - a, b - a);
    return squared > 0.0 ? std::clamp(glm::dot(point - a, b - a) / squared, 0.0, 1.0) : 0.0;
}

Vec2 turnedClockwise(const Vec2& vector, double radians)
{
    const double c = std::cos(radians);
    const double s = std::sin(radians);
    return {vector.x * c + vector.y * s, vector.y * c - vector.x * s};
}

Vec2 directionOr(const Vec2& vector, const Vec2& fallback)
{
    const double length = glm::length(vector);
    return length > 1e-9 ? vector / length : fallback;
}

} // namespace ww
