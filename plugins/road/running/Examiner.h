#pragma once

#include "road/running/Collisions.h"
#include "sim/Blackboard.h"

namespace ww::road {

/// Looks at the student's car once in each thought, tells of its faults, and ends the run when it has arrived.
/// docs/driving.md says what counts as each fault.
void examine(Traffic& traffic, int index, std::optional<Hit> hit, Blackboard& board);

/// The seconds until a car would be where the one ahead is now; infinity if there is none, or it hardly moves.
[[nodiscard]] double headwayOf(const Traffic& traffic, int index);

} // namespace ww::road
