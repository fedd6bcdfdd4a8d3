#pragma once

/// The names of controls, in commands and actions. A button acts when it is set to 1.
namespace ww::road::control {

inline constexpr auto throttle = "throttle"; ///< From 0 to 1.
inline constexpr auto brake = "brake";       ///< Likewise.
inline constexpr auto wheel = "wheel";       ///< The steering wheel's angle, from -1 at the left lock to 1.
inline constexpr auto steer = "steer";       ///< The same from keys or a stick: eased, and gentler at speed.
inline constexpr auto gear = "gear";         ///< -1 is reverse and 0 neutral. In an automatic, 1 is drive.
inline constexpr auto left = "left";         ///< These two switch an indicator on or off.
inline constexpr auto right = "right";
inline constexpr auto horn = "horn"; ///< It sounds while it is 1.
inline constexpr auto lights = "lights";
// An instructor's.
inline constexpr auto hold = "hold";       ///< 1 makes an automatic driver stop and wait, and 0 sends it off.
inline constexpr auto cross = "cross";     ///< A pedestrian steps out.
inline constexpr auto favour = "favour";   ///< Traffic lights turn green for the student at 1, and red at 0.
inline constexpr auto advance = "advance"; ///< They go on to their next phase.
inline constexpr auto close = "close";     ///< 1 closes a level crossing although no train comes.
inline constexpr auto fault = "fault";     ///< 1 breaks lights, barriers or a car's brakes, and 0 mends them.

} // namespace ww::road::control
