#pragma once

#include "core/Sheet.h"
#include "race/running/Contest.h"

namespace ww::race {

/// How it has gone for the winner and the players, and against what was asked for.
[[nodiscard]] QString accountOf(const Contest& contest);
/// The whole field, and the players' laps.
[[nodiscard]] QList<Sheet> resultsOf(const Contest& contest);
/// A racer's time if they have finished, and otherwise how far they are behind the leader.
[[nodiscard]] QString standingOf(const Contest& contest, const Racer& racer, const Racer& leader);

} // namespace ww::race
