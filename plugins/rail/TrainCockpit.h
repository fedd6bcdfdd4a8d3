#pragma once

#include "extension/Cockpit.h"

namespace ww::rail {

[[nodiscard]] Cockpit trainCockpit();

} // namespace ww::rail
