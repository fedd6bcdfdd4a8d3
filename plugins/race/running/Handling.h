#pragma once

#include "race/running/Craft.h"
#include "sim/System.h"

namespace ww::race {

inline constexpr double quickTurnFactor = 2.0;
inline constexpr double strafeSpeed = 26.0;
inline constexpr double mostPitch = 0.4;

/// What one tick of the controls does to a craft's heading, velocity and energy. It does not move it.
void handleOnRoad(Craft& craft, const Spec& spec, const Controls& controls);
/// `up` is away from the ground.
void handleInAir(Craft& craft, const Spec& spec, const Controls& controls, const Vec3& up);

[[nodiscard]] std::vector<Reflex> reflexesOf(const Craft& craft, const Spec& spec);

/// How much of the way to its goal something gets in a tick, if it closes in at this rate a second.
[[nodiscard]] inline double closing(double rate)
{
    return rate * tickSeconds / (1.0 + rate * tickSeconds / 2.0);
}

} // namespace ww::race
