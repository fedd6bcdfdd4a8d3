#pragma once

#include "extension/Land.h"
#include "road/layout/Town.h"

namespace ww::road {

/// What the streets cover, and their verges.
[[nodiscard]] Land landOf(const Town& town);

} // namespace ww::road
