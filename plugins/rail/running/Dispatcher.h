#pragma once

#include "rail/running/Traffic.h"

namespace ww::rail {

/// How near a signal a driver has to stand to be let past it.
inline constexpr double callingDistance = 400.0;

/// Sets routes ahead of a train, towards its next stop, or else straight on. Where the best is taken it tries another
/// that leads there as well, which is how two trains cross at a loop.
void setRoutesFor(Traffic& traffic, int index);

/// The driver calls, and is answered a few seconds later.
void callDispatcher(Traffic& traffic, int train, Blackboard& board);
void answerCall(Traffic& traffic, int index, Blackboard& board);

/// An instructor's command for a signal or a switch. A refusal is announced with its reason.
void obeyInstructor(Traffic& traffic, const Command& command, Blackboard& board);

/// "To Vik exit, by Track 2".
[[nodiscard]] QString routeTitle(const Railway& railway, const Route& route);

} // namespace ww::rail
