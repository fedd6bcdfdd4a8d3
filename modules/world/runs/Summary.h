#pragma once

#include "sim/Chart.h"
#include "sim/exercise/Director.h"

namespace ww {

/// Steps until the run ends or its clock shows `seconds`.
void runFor(Simulation& simulation, double seconds);

/// How the student's drive has gone so far.
struct RunSummary {
    bool hasFailed = false;
    double time = 0.0;
    double distance = 0.0;
    QList<Event> faults;
    std::optional<Verdict> verdict; ///< Only an exercise has one.
    QString account;                ///< See System::account().
    QList<Sheet> results;
    QList<Chart> charts; ///< A model's. A file has them once it is closed.

    static RunSummary of(const Simulation& simulation);

    [[nodiscard]] Grade grade() const;
    /// "passed", "failed" or "ended", for scripts.
    [[nodiscard]] QString outcomeKey() const;
    /// "Passed", "Failed", "Not finished" or, without an exercise, "Ended".
    [[nodiscard]] QString outcomeLabel() const;
    /// "Passed, with 85 points".
    [[nodiscard]] QString headline() const;
    /// "4.2 km in 5:10, with no faults."
    [[nodiscard]] QString text() const;
};

} // namespace ww
