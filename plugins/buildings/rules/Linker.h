#pragma once

#include "buildings/rules/Program.h"

namespace ww::buildings {

/// Turns a parsed program's names into indices, checks each call, and adds the leaves that rules leave unsaid. It
/// throws a Fault.
void link(Program& program);

} // namespace ww::buildings
