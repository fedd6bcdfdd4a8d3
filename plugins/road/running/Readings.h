#pragma once

#include "road/running/Traffic.h"
#include "sim/Publisher.h"

#include <QVariantMap>

/// docs/driving.md lists these values.
namespace ww::road {

/// Those that change with each tick.
[[nodiscard]] Publisher declareMotion(const Traffic& traffic, Blackboard& board);
/// Those that change with each thought.
[[nodiscard]] Publisher declareSituation(const Traffic& traffic, Blackboard& board);

/// For the dashboard and its navigation.
[[nodiscard]] QVariantMap readingsOf(const Traffic& traffic, int index, double seconds);

} // namespace ww::road
