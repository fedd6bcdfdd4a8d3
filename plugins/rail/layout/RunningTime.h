#pragma once

#include "rail/layout/Railway.h"

namespace ww::rail {

/// The way that a train takes from one stop to the next, if nothing is in its way.
struct Journey {
    Footprint start;       ///< Facing the way that it goes.
    std::vector<Way> ways; ///< From the one that its front is on.
    double length = 0.0;
};

/// One for each call, up to the first that cannot be reached; or without calls, one to the end of the line.
[[nodiscard]] std::vector<Journey> planJourneys(const Railway& railway, const TrainSpec& train);

/// The least time in which the student's train gets over its route, without its stops' own time. It pulls fully, brakes
/// at its planned rate, and is not held by adhesion, signals or temporary limits.
Result<double> shortestRunningTime(const Railway& railway);

} // namespace ww::rail
