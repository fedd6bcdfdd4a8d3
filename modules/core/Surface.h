#pragma once

#include "core/Geometry.h"

#include <memory>

namespace ww {

/// Map x (east), y (north) and height, in metres: what documents store.
struct MapPoint {
    Vec2 xy{0.0};
    double height = 0.0;
};

/// The shape of the world. It alone turns map coordinates into world space, and says which way is up.
class Surface
{
public:
    virtual ~Surface() = default;

    [[nodiscard]] virtual Vec3 toWorld(const MapPoint& point) const = 0;
    [[nodiscard]] virtual MapPoint toMap(const Vec3& world) const = 0;
    /// The level pose at a point, facing north.
    [[nodiscard]] virtual Pose poseAt(const MapPoint& point) const = 0;
    /// Where a ray meets the level surface at `height`, if it does.
    [[nodiscard]] virtual std::optional<MapPoint> hit(const Ray& ray, double height) const = 0;

    [[nodiscard]] Vec3 upAt(const Vec3& world) const { return poseAt(toMap(world)).up(); }
};

using SurfacePtr = std::shared_ptr<const Surface>;

[[nodiscard]] SurfacePtr flatSurface();

} // namespace ww
