#pragma once

#include "race/course/Course.h"

namespace ww::race {

/// A kind of craft, in SI. Its shares are 1 for what is usual.
struct Spec {
    static Spec of(const Object& craft);

    QString name;
    double topSpeed = 0.0;
    double acceleration = 0.0;
    double deceleration = 0.0;
    double weight = 0.0; ///< In tonnes.
    double handling = 1.0;
    double grip = 1.0;
    double hover = 1.0;
    double boost = 0.0;
    double boostTime = 0.0;
    double boostCost = 0.0;

    bool operator==(const Spec&) const = default;

    /// In radians a second, at full lock and with grip.
    [[nodiscard]] double turningRate(double speed) const;
    /// The share of full lock past which it oversteers.
    [[nodiscard]] double gripThreshold(double speed) const;
};

/// All that a pilot has, whether a person or the computer. Right, and nose up, are positive.
struct Controls {
    double throttle = 0.0;
    double steer = 0.0;
    double pitch = 0.0;
    double left = 0.0;
    double right = 0.0;
    double boost = 0.0;
    double rescue = 0.0;

    [[nodiscard]] bool wantsQuickTurn() const { return left > 0.5 && right > 0.5; }
};

/// One craft's motion. It has only doubles, so that it can be saved as it lies in memory.
struct Craft {
    static constexpr double halfWidth = 1.9;
    static constexpr double halfLength = 3.2;

    Spot spot; ///< In the air, `along` follows it beside the road.
    Vec3 position{0.0};
    Vec3 velocity{0.0};
    Vec3 forward{0.0, 1.0, 0.0}; ///< Where its nose points, in the plane under it.
    Vec3 normal{0.0, 0.0, 1.0};  ///< Of that plane.
    Rotation attitude{1.0, 0.0, 0.0, 0.0};
    double lift = 0.0; ///< Over the road.
    double energy = 1.0;

    double lock = 0.0;      ///< The steering, which takes a moment to follow its control.
    double strain = 0.0;    ///< The angle that it has lately turned through.
    double oversteer = 0.0; ///< How far past its grip it is.
    double strafe = 0.0;    ///< From −1 to 1.
    double strafeTime = 0.0;
    double boostLeft = 0.0;
    double padLeft = 0.0;

    double airTime = 0.0;
    double fallSpeed = 0.0; ///< What its descent tends to. It is 0 on the road.
    double pitch = 0.0;
    double leftAt = 0.0; ///< Where along the road it took off.

    [[nodiscard]] double speed() const { return glm::length(velocity); }
    [[nodiscard]] bool isFlying() const { return fallSpeed > 0.0; }
    [[nodiscard]] bool isBoosted() const { return boostLeft > 0.0 || padLeft > 0.0; }
    [[nodiscard]] Vec3 right() const { return glm::cross(forward, normal); }
    /// With its tilt.
    [[nodiscard]] Pose pose() const;
};

/// Heading along the road.
[[nodiscard]] Craft placedAt(const Course& course, const Spot& spot, const Spec& spec, double speed = 0.0);

} // namespace ww::race
