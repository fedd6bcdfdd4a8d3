#pragma once

#include "rail/RailTypes.h"

namespace ww::rail {

/// One vehicle's part of an automatic air brake: the lever lets air out of the pipe, the fall runs along the train, and
/// it fills the cylinders. Pressures are in bar, as the rules give them.
struct AirBrake {
    /// The lever's notches run from 0, released, through full service to emergency.
    static constexpr int fullService = 7;
    static constexpr int emergency = 8;

    static constexpr double releasedPipe = 5.0;
    static constexpr double firstStepPipe = 4.55;
    static constexpr double fullServicePipe = 3.5;
    static constexpr double fullCylinder = 3.8;
    static constexpr double propagationSpeed = 280.0;

    double pipe = fullServicePipe;
    double cylinder = fullCylinder;

    /// The pipe where the driver's valve is.
    void followValve(int notch, double seconds);
    /// The pipe `metres` further from the valve than where it has `pressure`.
    void followPipe(double pressure, double metres, double seconds);
    void fillCylinder(BrakeMode mode, double seconds);

    /// The braking force, where a full service application is 1.
    [[nodiscard]] double effort() const;
    /// The lowest service notch that settles at `wanted` effort or more.
    [[nodiscard]] static int notchFor(double wanted);
};

} // namespace ww::rail
