#pragma once

#include "sim/Simulation.h"
#include "world/runs/Series.h"

namespace ww {

/// What a run looked like, once a second. It is read without simulating anything, so it outlasts any change to how
/// things move.
struct Trace {
    QStringList names;   ///< Of the blackboard's values.
    QStringList objects; ///< The ids of what moves.
    QList<Tick> ticks;
    Series values;
    Series sights; ///< The student's viewpoint, and the poses and lamps of what is near it.

    /// `cast` is what moves as it stands at the start. Its instances lend their models to what is recorded.
    void add(const Simulation& simulation, const Scene& cast);

    /// Calls `visit` with each tick and the values then, to a thousandth.
    void forEachSample(const std::function<void(Tick, std::span<const double>)>& visit) const;
};

/// Shows a trace at any time, between its samples too.
class TraceView
{
public:
    struct Sight {
        Viewpoint viewpoint;
        Scene scene;
    };

    TraceView(const Trace& trace, const Scene& cast);
    [[nodiscard]] Sight at(double seconds);

private:
    const Sight& sample(qsizetype index);

    const Trace& m_trace;
    Series::Reader m_reader{m_trace.sights};
    std::vector<std::vector<Instance>> m_parts; ///< By object.
    std::map<qsizetype, Sight> m_samples;
};

} // namespace ww
