#pragma once

namespace ww::rail {

/// An automatic air brake in passenger mode: the lever lets air out of the pipe, and the fall in the pipe fills the
/// cylinders. Pressures are in bar, as the rules give them.
struct AirBrake {
    /// The lever's notches run from 0, released, through full service to emergency.
    static constexpr int fullService = 7;
    static constexpr int emergency = 8;

    static constexpr double releasedPipe = 5.0;
    static constexpr double firstStepPipe = 4.55;
    static constexpr double fullServicePipe = 3.5;
    static constexpr double fullCylinder = 3.8;

    double pipe = fullServicePipe;
    double cylinder = fullCylinder;

    void step(int notch, double seconds);
    /// The braking force, where a full service application is 1.
    [[nodiscard]] double effort() const;
    /// The lowest service notch that settles at `wanted` effort or more.
    [[nodiscard]] static int notchFor(double wanted);
};

} // namespace ww::rail
