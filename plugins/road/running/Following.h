#pragma once

#include "road/running/Traffic.h"

namespace ww::road {

/// What is gentle for a car, in m/s².
inline constexpr double usualPull = 1.7;
inline constexpr double usualBraking = 1.8;

/// The car that another has to keep behind.
struct Lead {
    double gap = infinity; ///< From bumper to bumper.
    double speed = 0.0;
    int agent = none;
};

/// The car must be on a way.
[[nodiscard]] Lead leadOf(const Traffic& traffic, int index);
/// The nearest cars ahead of and behind one that would be at a spot of a lane.
[[nodiscard]] std::pair<Lead, Lead> neighboursAt(const Traffic& traffic, int index, const Spot& spot);

/// By the intelligent driver model, without its term for a free road.
[[nodiscard]] double accelerationBehind(double speed, const Lead& lead);
/// The deceleration that stops a car in a distance.
[[nodiscard]] double brakingFor(double speed, double gap);

struct Manner {
    double haste = 1.0;
    bool mayPassLine = false;
    bool heedsBarriers = true;
    /// Where it is to stop for its own reasons; may be null.
    const Destination* stop = nullptr;
};

/// What a driver does about the limit, the bends, the cars ahead, the line and whoever is crossing.
[[nodiscard]] double accelerationOf(const Traffic& traffic, int index, const Manner& manner);

} // namespace ww::road
