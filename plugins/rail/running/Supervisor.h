#pragma once

#include "rail/running/Traffic.h"

namespace ww::rail {

/// The vigilance device sounds after this long without a touch, and brakes a little later.
inline constexpr double vigilanceSeconds = 30.0;

/// The ceiling after start-up, for a train that has a main signal close ahead.
void startProtection(Traffic& traffic, int train);

/// Works out the permitted speed, intervenes, and announces the rules that are broken. `seconds` is since the last
/// call.
void supervise(Traffic& traffic, int index, double seconds, Blackboard& board);

/// Call it when a train's leading end passes the end of a way, before the signals have answered that.
void passSignal(Traffic& traffic, int index, Way way, Blackboard& board);

/// Lets the train pass one signal at stop without the brake, for a while. It needs a low speed.
void overrideProtection(Traffic& traffic, int train);

} // namespace ww::rail
