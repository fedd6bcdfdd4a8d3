#pragma once

#include "extension/Cockpit.h"

namespace ww::planet {

[[nodiscard]] Cockpit explorerCockpit();

} // namespace ww::planet
