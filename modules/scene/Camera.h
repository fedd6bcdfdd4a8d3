#pragma once

#include "core/Surface.h"

namespace ww {

/// A perspective view. Screen positions are in logical pixels from the top left; only the renderer knows device
/// pixels.
struct Camera {
    Pose pose;
    Vec2 size{1280.0, 720.0};
    double fieldOfView = glm::radians(45.0); ///< From top to bottom.
    BodyId body;                             ///< Whose world space the pose is in.

    [[nodiscard]] Ray rayThrough(const Vec2& screen) const;
    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<Vec2> project(const Vec3& world) const;
    /// How many metres a pixel covers at a point.
    [[nodiscard]] double pixelSize(const Vec3& world) const;
    [[nodiscard]] double focalLength() const { return size.y / 2.0 / std::tan(fieldOfView / 2.0); }
};

/// A camera's place, given by what it looks at.
struct Orbit {
    static constexpr double straightDown = -pi / 2.0;

    Vec3 target{0.0};
    double distance = 2500.0;
    double heading = 0.0; ///< Radians clockwise from north.
    double pitch = -0.36; ///< Radians; negative looks down.

    [[nodiscard]] Pose pose(const Surface& surface) const;
    /// Aims at the box, from where all of it fits the camera's picture.
    void frame(const Box& box, const Camera& camera, const Surface& surface);
};

} // namespace ww
