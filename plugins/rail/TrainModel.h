#pragma once

#include "scene/Scene.h"

namespace ww::rail {

/// Adds car number `car` of `cars`, counted from 0 at the front. A car's pose is at its middle, on top of the rails.
void addCar(Scene& scene, const QString& trainId, const Pose& pose, int car, int cars);
/// Where the driver's head is, in the first car.
[[nodiscard]] Pose driversEye(const Pose& firstCar);
/// A car with a nose.
[[nodiscard]] ModelPtr endCarModel();

} // namespace ww::rail
