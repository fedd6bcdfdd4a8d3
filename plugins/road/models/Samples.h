#pragma once

#include "road/RoadTypes.h"
#include "scene/Model.h"

/// What the library shows of things that have no one model.
namespace ww::road {

[[nodiscard]] ModelPtr junctionSample(Control control);
[[nodiscard]] ModelPtr planSample();
[[nodiscard]] ModelPtr trafficSample();

} // namespace ww::road
