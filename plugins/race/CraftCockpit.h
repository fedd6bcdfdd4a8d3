#pragma once

#include "extension/Cockpit.h"

namespace ww::race {

[[nodiscard]] Cockpit craftCockpit();

} // namespace ww::race
