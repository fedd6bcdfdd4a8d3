#pragma once

#include "rail/running/Traffic.h"

namespace ww::rail {

/// Decides which end leads, notices arrivals and missed stops, and says when it is time to go. The student's last stop
/// ends the run.
void followTimetable(Traffic& traffic, int index, Blackboard& board);

/// When a train that stands at a stop may leave.
[[nodiscard]] double departureTime(const Train& train);

} // namespace ww::rail
