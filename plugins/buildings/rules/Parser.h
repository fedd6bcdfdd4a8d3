#pragma once

#include "buildings/rules/Program.h"

namespace ww::buildings {

/// A program whose names have yet to be linked. It throws a Fault.
[[nodiscard]] Program parseRules(const QString& text);

} // namespace ww::buildings
