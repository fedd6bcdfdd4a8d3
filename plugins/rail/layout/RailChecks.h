#pragma once

#include "rail/layout/Railway.h"
#include "terrain/Ground.h"

namespace ww::rail {

/// What would surprise a driver, or make a drive impossible.
[[nodiscard]] Problems checkRailway(const Railway& railway, const Document& document, const Ground& ground);

} // namespace ww::rail
