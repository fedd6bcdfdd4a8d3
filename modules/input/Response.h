#pragma once

namespace ww {

/// How an axis's raw reading, from -1 to 1, becomes a value. The steps are taken in the order of the members.
struct Response {
    // What it reads at its two ends and, for a stick, at rest.
    double low = -1.0;
    double centre = 0.0;
    double high = 1.0;
    /// For a stick that jumps to 1 just off its centre, and falls to 0 at the end of its travel.
    bool isUnfolded = false;
    bool isInverted = false;
    /// The share of the travel that counts as no movement: about a stick's centre, or at each end of a lever.
    double zone = 0.04;
    /// An exponent. Over 1 gives finer control at first.
    double curve = 1.0;
    /// How many steps its travel has; 0 for none.
    int notches = 0;
    // The part of the action's range that a lever covers.
    double from = 0.0;
    double to = 1.0;

    /// From `from` to `to`. There is no dead zone in the middle, where it would make a lever stick.
    [[nodiscard]] double ofLever(double raw) const;
    /// From -1 to 1. `before` is what it gave last, which tells an unfolded stick's end from its centre.
    [[nodiscard]] double ofStick(double raw, double before = 0.0) const;

    bool operator==(const Response&) const = default;
};

} // namespace ww
