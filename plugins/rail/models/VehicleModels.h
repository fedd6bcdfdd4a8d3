#pragma once

#include "rail/layout/Stock.h"

namespace ww::rail {

/// How many bodies a vehicle is drawn as. Only a built-in multiple unit has several.
[[nodiscard]] int sectionsOf(const Vehicle& vehicle);
/// How far in from its ends such a body rests on the rails.
[[nodiscard]] double sectionInset(const Vehicle& vehicle);
/// How far each bogie is from the vehicle's rear end.
[[nodiscard]] std::vector<double> bogiesOf(const Vehicle& vehicle);

/// Without bogies. Its origin is at its middle, on top of the rails. The last of several is the first, turned round.
[[nodiscard]] ModelPtr sectionModel(const Vehicle& vehicle, int section, bool hasDoorsOpen = false);
[[nodiscard]] ModelPtr bogieModel();
/// What the driver sees of the cab, about the eye. A built-in body cannot be seen from inside.
[[nodiscard]] ModelPtr cabModel();
inline constexpr double cabLeverLength = 0.15;
/// Upright on its pivot, in the colour that it has on the desk: reverser, power, dynamic brake or brake.
[[nodiscard]] ModelPtr cabLeverModel(std::size_t number);

/// A vehicle's first body with its bogies on a piece of track. With `marks`, posts show its couplers and its driver's
/// eye.
[[nodiscard]] ModelPtr vehicleSample(const Vehicle& vehicle, bool marks = false);

} // namespace ww::rail
