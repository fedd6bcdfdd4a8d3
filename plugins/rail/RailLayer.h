#pragma once

#include "extension/Layer.h"
#include "rail/Railway.h"

namespace ww::rail {

[[nodiscard]] LayerPtr buildRailLayer(const LayerInput& input);

} // namespace ww::rail
