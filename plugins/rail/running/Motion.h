#pragma once

#include "rail/running/Traffic.h"

namespace ww::rail {

/// Moves a train by one tick. An accident ends the run, with its reason. Returns whether it passed a signal.
bool moveTrain(Traffic& traffic, int index, Blackboard& board);

} // namespace ww::rail
