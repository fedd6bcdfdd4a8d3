#pragma once

#include "core/Geometry.h"

#include <memory>

namespace ww {

/// Map x (east), y (north) and height, in metres: what documents store.
struct MapPoint {
    Vec2 xy{0.0};
    double height = 0.0;
};

/// In degrees. On Earth, they are those of WGS 84.
struct LonLat {
    double longitude = 0.0;
    double latitude = 0.0;

    bool operator==(const LonLat&) const = default;
};

/// One planet or moon of one star system. The first of the first is the scenario's own world.
struct BodyId {
    int system = 0;
    int index = 0;

    [[nodiscard]] bool isHome() const { return system == 0 && index == 0; }
    auto operator<=>(const BodyId&) const = default;
};

class Sphere;
class Surface;
using SurfacePtr = std::shared_ptr<const Surface>;

/// The shape of the world. It alone turns map coordinates into world space, and says which way is up.
class Surface
{
public:
    virtual ~Surface() = default;

    [[nodiscard]] virtual Vec3 toWorld(const MapPoint& point) const = 0;
    [[nodiscard]] virtual MapPoint toMap(const Vec3& world) const = 0;
    /// The level pose at a point, facing the map's north.
    [[nodiscard]] virtual Pose poseAt(const MapPoint& point) const = 0;
    [[nodiscard]] virtual Vec3 upAt(const Vec3& world) const = 0;
    /// Where a ray meets the level surface at `height`, if it does.
    [[nodiscard]] virtual std::optional<MapPoint> hit(const Ray& ray, double height) const = 0;
    /// The place that is a few metres east and north of another, however the map is stretched there.
    [[nodiscard]] virtual Vec2 beside(const Vec2& xy, const Vec2& metres) const = 0;

    /// The same map in a space that stays with the ground when the middle of the map is moved. Noise is read there.
    [[nodiscard]] virtual SurfacePtr fixed() const = 0;
    /// Null if it is flat.
    [[nodiscard]] virtual const Sphere* sphere() const { return nullptr; }
    /// Equal for two that are the same.
    [[nodiscard]] virtual std::uint64_t signature() const { return 0; }
};

[[nodiscard]] SurfacePtr flatSurface();

} // namespace ww
