#pragma once

#include "systems/running/Troop.h"

namespace ww::systems {

/// Does what a row says, and leaves in the troop those for whom it has worked.
void act(Troop& troop, const Row& row);

/// The acts up to Act::Fly. `amounts` has the row's number for each member.
void steer(Troop& troop, const Row& row, const std::vector<double>& amounts);

/// The row's range for each member, which is infinite if it has none.
[[nodiscard]] std::vector<double> rangesOf(const Troop& troop, const Row& row);

} // namespace ww::systems
