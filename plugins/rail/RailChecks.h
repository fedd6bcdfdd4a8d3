#pragma once

#include "rail/Railway.h"

namespace ww::rail {

/// What would surprise a driver, or make a drive impossible.
[[nodiscard]] Problems checkRailway(const Railway& railway, const Document& document);

} // namespace ww::rail
