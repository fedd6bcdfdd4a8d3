#pragma once

#include "sim/Simulation.h"

namespace ww {

/// A run without a window stops after this many simulated seconds.
inline constexpr double longestRun = 4 * 3600.0;

/// The blackboard's values over time, as a table.
class ValueLog
{
public:
    void record(const Blackboard& board);
    /// `time` in seconds, and a column for each value.
    [[nodiscard]] const QByteArray& csv() const { return m_csv; }

private:
    QByteArray m_csv;
};

/// Steps until the run ends or its clock shows `seconds`. The log, if any, gets a row each second and the last state.
void runFor(Simulation& simulation, double seconds, ValueLog* log = nullptr);

/// How the student's drive has gone so far.
struct RunSummary {
    bool hasFailed = false;
    double time = 0.0;
    double distance = 0.0;
    QList<Event> faults;

    static RunSummary of(const Simulation& simulation);
    /// "4.2 km in 5:10, with no faults."
    [[nodiscard]] QString text() const;
};

/// Minutes and seconds, as in "5:10".
[[nodiscard]] QString clockText(double seconds);

} // namespace ww
