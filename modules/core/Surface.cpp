#include "core/Surface.h"

namespace ww {
namespace {

class FlatSurface final : public Surface
{
public:
    [[nodiscard]] Vec3 toWorld(const MapPoint& point) const override { return {point.xy, point.height}; }
    [[nodiscard]] MapPoint toMap(const Vec3& world) const override { return {Vec2(world), world.z}; }
    [[nodiscard]] Pose poseAt(const MapPoint& point) const override { return {toWorld(point)}; }

    [[nodiscard]] std::optional<MapPoint> hit(const Ray& ray, double height) const override
    {
        const double distance = (height - ray.origin.z) / ray.direction.z;
        if (!std::isfinite(distance) || distance < 0.0)
            return std::nullopt;
        return MapPoint{Vec2(ray.at(distance)), height};
    }
};

} // namespace

SurfacePtr flatSurface()
{
    return std::make_shared<FlatSurface>();
}

} // namespace ww
