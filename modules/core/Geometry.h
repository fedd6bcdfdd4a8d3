#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <limits>
#include <numbers>
#include <optional>

namespace ww {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Rotation = glm::dquat;

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A place and an attitude. In its own frame x is right, y is forward and z is up.
struct Pose {
    Vec3 position{0.0};
    Rotation rotation{1.0, 0.0, 0.0, 0.0};

    /// `up` need only be roughly right, but must not be parallel to `forward`.
    static Pose facing(const Vec3& position, const Vec3& forward, const Vec3& up);

    [[nodiscard]] Vec3 right() const { return rotation * Vec3(1, 0, 0); }
    [[nodiscard]] Vec3 forward() const { return rotation * Vec3(0, 1, 0); }
    [[nodiscard]] Vec3 up() const { return rotation * Vec3(0, 0, 1); }
    [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return position + rotation * local; }
    [[nodiscard]] Vec3 toLocal(const Vec3& world) const { return glm::conjugate(rotation) * (world - position); }
    [[nodiscard]] Pose moved(const Vec3& local) const { return {toWorld(local), rotation}; }
    /// Turned clockwise about its own up, then nose up about its own right. Angles are in radians.
    [[nodiscard]] Pose turned(double heading, double pitch = 0.0) const;
    /// The heading and the pitch that turned() would need to face as another does. That one's roll is lost.
    [[nodiscard]] Vec2 anglesOf(const Pose& other) const;
    /// Of a pose that is given in this one's frame.
    [[nodiscard]] Pose operator*(const Pose& local) const
    {
        return {toWorld(local.position), rotation * local.rotation};
    }
    [[nodiscard]] Pose inverse() const { return {toLocal(Vec3(0.0)), glm::conjugate(rotation)}; }
};

struct Ray {
    Vec3 origin{0.0};
    Vec3 direction{0.0, 1.0, 0.0}; ///< Of unit length.

    [[nodiscard]] Vec3 at(double distance) const { return origin + direction * distance; }
};

/// An axis-aligned box, empty until it includes a point.
struct Box {
    Vec3 low{infinity};
    Vec3 high{-infinity};

    void include(const Vec3& point);
    void include(const Box& other);
    [[nodiscard]] bool isEmpty() const { return low.x > high.x; }
    [[nodiscard]] Vec3 centre() const { return (low + high) / 2.0; }
    [[nodiscard]] double radius() const { return glm::distance(low, high) / 2.0; }
    [[nodiscard]] Box grown(double margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] bool touches(const Box& other) const
    {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y
               && low.z <= other.high.z && other.low.z <= high.z;
    }
    /// How far along the ray it first meets the box: 0 from inside.
    [[nodiscard]] std::optional<double> hit(const Ray& ray) const;
};

/// From 0 at 0 or less, smoothly to 1 at 1 or more.
[[nodiscard]] inline double ease(double share)
{
    const double t = std::min(std::max(share, 0.0), 1.0);
    return t * t * (3.0 - 2.0 * t);
}

/// How far from `a` towards `b`, in 0 to 1, the segment comes closest to `point`.
[[nodiscard]] double closestOnSegment(const Vec2& point, const Vec2& a, const Vec2& b);
/// The vector turned clockwise, as a compass heading turns.
[[nodiscard]] Vec2 turnedClockwise(const Vec2& vector, double radians);
/// The vector at unit length, or `fallback` if it is too short to have a direction.
[[nodiscard]] Vec2 directionOr(const Vec2& vector, const Vec2& fallback);

} // namespace ww
