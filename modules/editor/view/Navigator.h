#pragma once

#include "scene/Camera.h"
#include "terrain/Ground.h"

namespace ww {

/// The editor's camera, and the ways to move it. It never goes under the ground.
class Navigator
{
public:
    /// Call these whenever the ground or the viewport's size changes.
    void setGround(GroundPtr ground);
    void setSize(const Vec2& size) { m_size = size; }

    [[nodiscard]] Camera camera() const;
    [[nodiscard]] bool isTopView() const { return m_pitch <= Orbit::straightDown; }
    /// The ground under a pixel, or a point some way off if that is sky.
    [[nodiscard]] Vec3 pointAt(const Vec2& pixel) const;

    void aim(const Orbit& orbit);
    /// Its roll is lost.
    void setPose(const Pose& pose);
    /// Swings about a point, which stays where it is on screen. About the eye itself, that is looking around.
    void orbit(const Vec3& pivot, const Vec2& pixels);
    /// Moves level, so that the point that was taken hold of comes under the pixel.
    void pan(const Vec3& held, const Vec2& pixel);
    /// Moves towards the point under the pixel, which stays there. A step is one notch of a wheel.
    void zoom(const Vec2& pixel, double steps);
    /// `direction` is right, forward and up. The higher the eye is, the faster it goes.
    void fly(const Vec3& direction, double seconds);
    void frame(const Box& box);
    /// Looks straight down with north up, or at a slant again, at the same place.
    void setTopView(bool isTop);

private:
    static constexpr double clearance = 1.5;

    void moveTo(const Vec3& eye);
    /// Turns a planet under the camera, so that one point comes where another is.
    void turnPlanet(const Vec3& from, const Vec3& to);

    GroundPtr m_ground;
    Vec2 m_size{1280.0, 720.0};
    Vec3 m_eye{0.0};
    double m_heading = 0.0;
    double m_pitch = 0.0;
};

} // namespace ww
