#include "editor/view/Navigator.h"

#include "document/CoreTypes.h"

namespace ww {

Camera Navigator::camera() const
{
    // Ground that rises while a value is dragged lifts the view, but only for as long as it stays that high.
    const Surface& surface = m_ground->surface();
    return {surface.poseAt(surface.toMap(m_ground->keptAbove(m_eye, clearance))).turned(m_heading, m_pitch), m_size};
}

Vec3 Navigator::pointAt(const Vec2& pixel) const
{
    const Ray ray = camera().rayThrough(pixel);
    const double furthest = std::max(20.0 * m_ground->altitudeOf(ray.origin), 2000.0);
    const std::optional<Vec3> hit = m_ground->hit(ray);
    return hit && glm::distance(*hit, ray.origin) < furthest ? *hit : ray.at(furthest);
}

void Navigator::aim(const Orbit& orbit)
{
    m_heading = orbit.heading;
    m_pitch = orbit.pitch;
    moveTo(orbit.pose(m_ground->surface()).position);
}

void Navigator::orbit(const Vec3& pivot, const Vec2& pixels)
{
    constexpr double radiansPerPixel = 0.005;
    const Vec3 local = camera().pose.toLocal(pivot);
    m_heading += pixels.x * radiansPerPixel;
    m_pitch = std::clamp(m_pitch - pixels.y * radiansPerPixel, Orbit::straightDown, 0.5);
    moveTo(pivot - camera().pose.rotation * local);
}

void Navigator::pan(const Vec3& held, const Vec2& pixel)
{
    const Camera now = camera();
    const Ray ray = now.rayThrough(pixel);
    const double range = glm::distance(held, ray.origin);
    const Surface& surface = m_ground->surface();
    const std::optional<MapPoint> level = surface.hit(ray, surface.toMap(held).height);
    // Near the horizon a pixel is worth kilometres, so there the camera slides across its view instead.
    const bool isSteep = level && glm::distance(surface.toWorld(*level), ray.origin) < 3.0 * range;
    moveTo(now.pose.position + held - (isSteep ? surface.toWorld(*level) : ray.at(range)));
}

void Navigator::zoom(const Vec2& pixel, double steps)
{
    constexpr double nearest = 4.0;
    const Vec3 target = pointAt(pixel);
    const Vec3 away = camera().pose.position - target;
    const double factor = std::max(std::pow(0.8, steps), std::min(nearest / glm::length(away), 1.0));
    moveTo(target + away * factor);
}

void Navigator::fly(const Vec3& direction, double seconds)
{
    const Pose pose = camera().pose;
    const Vec3 up = m_ground->surface().upAt(pose.position);
    const Vec3 ahead = glm::cross(up, pose.right());
    const double speed = std::max(1.2 * m_ground->altitudeOf(pose.position), 25.0);
    moveTo(pose.position + (pose.right() * direction.x + ahead * direction.y + up * direction.z) * speed * seconds);
}

void Navigator::frame(const Box& box)
{
    Orbit framed{.heading = m_heading, .pitch = std::min(m_pitch, -0.3)};
    framed.frame(box, camera(), m_ground->surface());
    // From the side, a hill may be in the way.
    const auto isHidden = [&] {
        const Pose pose = framed.pose(m_ground->surface());
        const std::optional<Vec3> hit = m_ground->hit({pose.position, pose.forward()});
        return m_ground->altitudeOf(pose.position) < clearance
               || (hit && glm::distance(*hit, pose.position) < framed.distance - box.radius());
    };
    while (framed.pitch > -1.3 && isHidden())
        framed.pitch -= 0.15;
    aim(framed);
}

void Navigator::setTopView(bool isTop)
{
    const Vec3 target = pointAt(m_size / 2.0);
    aim({target, glm::distance(target, camera().pose.position), 0.0, isTop ? Orbit::straightDown : Orbit().pitch});
}

void Navigator::moveTo(const Vec3& eye)
{
    constexpr double highest = 150e3;
    MapPoint point = m_ground->surface().toMap(m_ground->keptAbove(eye, clearance));
    if (point.height > highest)
        return;
    point.xy = glm::clamp(point.xy, Vec2(mapRange.low), Vec2(mapRange.high));
    m_eye = m_ground->surface().toWorld(point);
}

} // namespace ww
