#pragma once

#include "sim/Abilities.h"

/// The conditions, actions and rules of streets and cars, for exercises.
namespace ww::road {

/// The keys of the faults that a car's driver can make.
namespace fault {
inline constexpr auto collision = "collision";
inline constexpr auto speeding = "speeding";
inline constexpr auto redLight = "red-light";
inline constexpr auto stopSign = "stop-sign";
inline constexpr auto wrongWay = "wrong-way";
inline constexpr auto laneKeeping = "lane-keeping";
inline constexpr auto following = "following-distance";
inline constexpr auto indicating = "indicating";
} // namespace fault

[[nodiscard]] Abilities carAbilities();
[[nodiscard]] Abilities junctionAbilities();
[[nodiscard]] Abilities pedestrianAbilities();
[[nodiscard]] Abilities levelCrossingAbilities();

} // namespace ww::road
