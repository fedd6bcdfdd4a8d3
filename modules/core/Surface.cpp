#include "core/Surface.h"

namespace ww {
namespace {

class FlatSurface final : public Surface
{
public:
    [[nodiscard]] Vec3 toWorld(const MapPoint& point) const override { return {point.xy, point.height}; }
    [[nodiscard]] MapPoint toMap(const Vec3& world) const override { return {Vec2(world), world.z}; }
    [[nodiscard]] Pose poseAt(const MapPoint& point) const override { return {toWorld(point)}; }
    [[nodiscard]] Vec3 upAt(const Vec3& /*world*/) const override { return {0.0, 0.0, 1.0}; }
    [[nodiscard]] Vec2 beside(const Vec2& xy, const Vec2& metres) const override { return xy + metres; }
    [[nodiscard]] SurfacePtr fixed() const override { return flatSurface(); }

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
