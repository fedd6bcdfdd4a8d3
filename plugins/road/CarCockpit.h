#pragma once

#include "extension/Cockpit.h"

namespace ww::road {

[[nodiscard]] Cockpit carCockpit();

} // namespace ww::road
