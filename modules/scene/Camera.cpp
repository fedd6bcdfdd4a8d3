#include "scene/Camera.h"

#include <algorithm>

namespace ww {

Ray Camera::rayThrough(const Vec2& screen) const
{
    const Vec3 local(screen.x - size.x / 2.0, focalLength(), size.y / 2.0 - screen.y);
    return {pose.position, pose.rotation * glm::normalize(local)};
}

std::optional<Vec2> Camera::project(const Vec3& world) const
{
    const Vec3 local = pose.toLocal(world);
    if (local.y < 0.05)
        return std::nullopt;
    return size / 2.0 + Vec2(local.x, -local.z) * focalLength() / local.y;
}

double Camera::pixelSize(const Vec3& world) const
{
    return std::max(pose.toLocal(world).y, 0.05) / focalLength();
}

Pose Orbit::pose(const Surface& surface) const
{
    return surface.poseAt(surface.toMap(target)).turned(heading, pitch).moved({0.0, -distance, 0.0});
}

void Orbit::frame(const Box& box, const Camera& camera, const Surface& surface)
{
    constexpr double margin = 1.15;
    constexpr double closest = 30.0;

    target = box.centre();
    distance = 0.0;
    const Pose atTarget = pose(surface);
    const Vec2 depthPerMetre = margin * camera.focalLength() / (camera.size / 2.0);
    distance = closest;
    for (const double x : {box.low.x, box.high.x}) {
        for (const double y : {box.low.y, box.high.y}) {
            for (const double z : {box.low.z, box.high.z}) {
                const Vec3 corner = atTarget.toLocal({x, y, z});
                distance = std::max({distance, std::abs(corner.x) * depthPerMetre.x - corner.y,
                                     std::abs(corner.z) * depthPerMetre.y - corner.y});
            }
        }
    }
}

} // namespace ww
