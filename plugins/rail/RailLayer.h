#pragma once

#include "extension/Layer.h"

namespace ww::rail {

inline constexpr auto runningTimeMeasure = "running-time";

[[nodiscard]] LayerPtr buildRailLayer(const LayerInput& input);

} // namespace ww::rail
