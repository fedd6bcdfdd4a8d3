#pragma once

#include "core/Surface.h"

#include <QString>

#include <span>

namespace ww {

/// The surface of a planet.
///
/// Its map keeps distances and directions from its middle, and so reaches all round. In world space that middle is the
/// origin, with z up and y north, just as on flat ground. A *direction* is a unit vector from the centre in the
/// planet's own axes, in which z is the north pole and x is at longitude 0.
class Sphere final : public Surface
{
public:
    Sphere(double radius, const LonLat& middle);

    [[nodiscard]] double radius() const { return m_radius; }
    /// The planet's centre and its own axes, in world space.
    [[nodiscard]] const Pose& body() const { return m_body; }

    [[nodiscard]] static Vec3 directionOf(const LonLat& place);
    [[nodiscard]] static LonLat lonLatOf(const Vec3& direction);
    [[nodiscard]] Vec3 directionAt(const Vec2& xy) const;
    [[nodiscard]] Vec2 mapAt(const Vec3& direction) const;
    /// For a tile's many points, which are at its radius in its own axes. More than 5° from the middle of the map they
    /// are off by up to 3e-8 radii.
    void mapRoughly(std::span<const Vec3> points, std::span<Vec2> places) const;
    [[nodiscard]] LonLat lonLatAt(const Vec3& world) const { return lonLatOf(glm::normalize(m_body.toLocal(world))); }
    /// The level pose at a place, facing the north pole.
    [[nodiscard]] Pose facingPole(const LonLat& place, double height) const;

    [[nodiscard]] Vec3 toWorld(const MapPoint& point) const override;
    [[nodiscard]] MapPoint toMap(const Vec3& world) const override;
    [[nodiscard]] Pose poseAt(const MapPoint& point) const override;
    [[nodiscard]] Vec3 upAt(const Vec3& world) const override;
    [[nodiscard]] std::optional<MapPoint> hit(const Ray& ray, double height) const override;
    [[nodiscard]] Vec2 beside(const Vec2& xy, const Vec2& metres) const override;
    [[nodiscard]] SurfacePtr fixed() const override;
    [[nodiscard]] const Sphere* sphere() const override { return this; }
    [[nodiscard]] std::uint64_t signature() const override;

private:
    double m_radius;
    glm::dmat3 m_middle; ///< East, north and up at the middle of the map, as directions.
    Pose m_body;
};

/// As in "10.5° E  46.0° N".
[[nodiscard]] QString displayText(const LonLat& place, int decimals);

} // namespace ww
