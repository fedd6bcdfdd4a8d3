#include "editor/view/Navigator.h"

#include "core/Sphere.h"
#include "document/CoreTypes.h"

namespace ww {

void Navigator::setGround(GroundPtr ground)
{
    const GroundPtr old = std::exchange(m_ground, std::move(ground));
    const Sphere* before = old ? old->surface().sphere() : nullptr;
    const Sphere* now = m_ground->surface().sphere();
    if (before && now && before->signature() != now->signature()) {
        // It stays over the same longitude and latitude, and sees as much of the planet.
        const Pose eye = before->body().inverse() * before->poseAt(before->toMap(m_eye)).turned(m_heading, m_pitch);
        setPose(now->body() * Pose{eye.position * (now->radius() / before->radius()), eye.rotation});
    } else if (before && !now) {
        aim({});
    }
}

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
    if (m_ground->surface().sphere())
        setPose(orbit.pose(m_ground->surface()));
    else
        moveTo(orbit.pose(m_ground->surface()).position);
}

void Navigator::setPose(const Pose& pose)
{
    const Surface& surface = m_ground->surface();
    const Vec2 angles = surface.poseAt(surface.toMap(pose.position)).anglesOf(pose);
    m_heading = angles.x;
    m_pitch = angles.y < Orbit::straightDown + 1e-5 ? Orbit::straightDown : angles.y;
    moveTo(pose.position);
}

void Navigator::turnPlanet(const Vec3& from, const Vec3& to)
{
    const Vec3 centre = m_ground->surface().sphere()->body().position;
    const Rotation turn(glm::normalize(to - centre), glm::normalize(from - centre));
    setPose(Pose{centre, turn} * Pose{-centre} * camera().pose);
}

void Navigator::orbit(const Vec3& pivot, const Vec2& pixels)
{
    constexpr double radiansPerPixel = 0.005;
    const Vec3 local = camera().pose.toLocal(pivot);
    // From space there is nothing to swing about but the planet itself.
    if (const Sphere* sphere = m_ground->surface().sphere();
        sphere && sphere->toMap(m_eye).height > sphere->radius() / 4.0) {
        const Pose eye = camera().pose;
        const double reach = std::min(sphere->toMap(m_eye).height, 3.0 * sphere->radius()) / camera().focalLength();
        const Vec3 under = sphere->toWorld({sphere->toMap(m_eye).xy});
        turnPlanet(under, under + (eye.right() * pixels.x - eye.up() * pixels.y) * reach);
        return;
    }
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
    if (surface.sphere() && isSteep)
        turnPlanet(held, surface.toWorld(*level));
    else if (!surface.sphere() || range < surface.sphere()->radius() / 10.0)
        moveTo(now.pose.position + held - (isSteep ? surface.toWorld(*level) : ray.at(range)));
}

void Navigator::zoom(const Vec2& pixel, double steps)
{
    constexpr double nearest = 4.0;
    const Vec3 target = pointAt(pixel);
    const Vec3 away = camera().pose.position - target;
    const double factor = std::max(std::pow(0.8, steps), std::min(nearest / glm::length(away), 1.0));
    if (m_ground->surface().sphere())
        setPose({target + away * factor, camera().pose.rotation});
    else
        moveTo(target + away * factor);
}

void Navigator::fly(const Vec3& direction, double seconds)
{
    const Pose pose = camera().pose;
    const Vec3 up = m_ground->surface().upAt(pose.position);
    const Vec3 ahead = glm::cross(up, pose.right());
    const double speed = std::max(1.2 * m_ground->altitudeOf(pose.position), 25.0);
    const Vec3 level = (pose.right() * direction.x + ahead * direction.y) * speed * seconds;
    if (m_ground->surface().sphere())
        turnPlanet(pose.position + level, pose.position);
    else
        m_eye = pose.position + level;
    moveTo(m_eye + m_ground->surface().upAt(m_eye) * direction.z * speed * seconds);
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
    MapPoint point = m_ground->surface().toMap(m_ground->keptAbove(eye, clearance));
    if (const Sphere* sphere = m_ground->surface().sphere()) {
        point.height = std::min(point.height, 20.0 * sphere->radius());
        // The higher it is, the further down it looks, so that the planet stays in sight.
        const double dip = std::acos(sphere->radius() / (sphere->radius() + std::max(point.height, 0.0)));
        m_pitch = std::min(m_pitch, glm::mix(0.5, Orbit::straightDown, std::clamp((dip - 0.05) / 1.05, 0.0, 1.0)));
    } else {
        point = {glm::clamp(point.xy, Vec2(mapRange.low), Vec2(mapRange.high)), std::min(point.height, 150e3)};
    }
    m_eye = m_ground->surface().toWorld(point);
}

} // namespace ww
