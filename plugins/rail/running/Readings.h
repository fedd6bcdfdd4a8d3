#pragma once

#include "rail/running/Traffic.h"

#include <QVariantMap>

namespace ww::rail {

// Each of these two declares some values, and returns the function that writes them.

/// The levers and the motion of the trains.
[[nodiscard]] std::function<void()> declareMotion(const Traffic& traffic, Blackboard& board);
/// Signals, switches, protection and timetables.
[[nodiscard]] std::function<void()> declareSignalling(const Traffic& traffic, Blackboard& board);

/// For a train's display: the limits, gradients and stop ahead, and what a driver on foot can do.
[[nodiscard]] QVariantMap readingsOf(const Traffic& traffic, int index);

} // namespace ww::rail
