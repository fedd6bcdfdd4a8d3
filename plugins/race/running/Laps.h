#pragma once

#include "race/running/Craft.h"

namespace ww::race {

/// How far a craft has got. Only the next gate counts, and going back through the last one takes that back, so the only
/// way to a lap is all the way round.
struct Headway {
    qint64 passed = 0; ///< How many gates, counting the finish line at the start.
    double covered =
        0.0; ///< Metres along the road from the finish line, over all laps. It may be past a gate that was missed.

    [[nodiscard]] static Headway onGrid(const Course& course, double along)
    {
        return {0, -course.wrapped(course.gates.front().along - along)};
    }
    [[nodiscard]] static Headway underWay(const Course& course, double along);

    /// If the craft has passed a gate, gives the share of the tick at which it did.
    std::optional<double> follow(const Course& course, const Craft& before, const Craft& now);
    /// For one that has been put somewhere else on the road, and is not to have missed anything by that.
    void skip(const Course& course, double metres);

    [[nodiscard]] qint64 nextGate(const Course& course) const { return passed % std::ssize(course.gates); }
    [[nodiscard]] qint64 laps(const Course& course) const
    {
        return std::max<qint64>(passed - 1, 0) / std::ssize(course.gates);
    }
    /// What `covered` is at a gate, by its count from the start.
    [[nodiscard]] static double coveredAt(const Course& course, qint64 count);
    /// For ranking: nothing beyond a missed gate counts.
    [[nodiscard]] double earned(const Course& course) const { return std::min(covered, coveredAt(course, passed)); }
    [[nodiscard]] bool hasMissed(const Course& course, const Craft& craft) const
    {
        return !craft.isFlying() && covered > coveredAt(course, passed) + 1e-6;
    }
};

} // namespace ww::race
