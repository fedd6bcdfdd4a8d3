#pragma once

#include "rail/running/Traffic.h"
#include "sim/System.h"
#include "terrain/Ground.h"

namespace ww::rail {

/// Adds the trains, the signals' lamps and the switches' indicators, as they are `ahead` seconds after the last tick.
void describeTraffic(const Traffic& traffic, double ahead, Scene& scene);

[[nodiscard]] Viewpoint viewpointOf(const Traffic& traffic, int index, const Ground& ground, double ahead);

} // namespace ww::rail
