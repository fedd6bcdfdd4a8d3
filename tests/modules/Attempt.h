#pragma once

#include "support/Fixtures.h"
#include "world/runs/Run.h"

namespace ww::test {

/// A run of lesson(), which a careful driver drives unless it is told otherwise.
struct Attempt {
    explicit Attempt(const QByteArray& more, std::optional<DriverStyle> style = DriverStyle::Careful,
                     std::uint64_t seed = 0)
        : run(lesson(more), {"x", seed})
    {
        run.simulation().setDriver(*run.simulation().studentSeat(), style);
    }

    Attempt& until(double seconds = 1000.0)
    {
        run.advanceTo(toTicks(seconds));
        return *this;
    }

    void work(const QString& control, double position = 1.0)
    {
        run.simulation().setControl(*run.simulation().studentSeat(), control, position);
    }
    [[nodiscard]] const Blackboard& board() const { return run.simulation().board(); }
    [[nodiscard]] double value(const QString& id, const QString& name) const
    {
        return board()[board().find(id, name).value()];
    }
    [[nodiscard]] RunSummary summary() const { return RunSummary::of(run.simulation()); }
    [[nodiscard]] Verdict verdict() const { return summary().verdict.value(); }

    /// The first time that a trigger fired or an objective was met. Its tick is -1 if that never was.
    [[nodiscard]] Event firing(const QString& id) const
    {
        const auto found = std::ranges::find(board().events(), id, &Event::objectId);
        return found == board().events().end() ? Event{-1} : *found;
    }

    [[nodiscard]] QStringList faults() const
    {
        QStringList rules;
        for (const Event& fault : summary().faults)
            rules << fault.rule;
        return rules;
    }

    [[nodiscard]] QString said() const
    {
        QStringList texts;
        for (const Event& event : board().events())
            texts << event.text;
        return texts.join('\n');
    }

    Run run;
};

/// A part of the exercise `x`, with a property after each semicolon.
inline QByteArray part(const QByteArray& header, QByteArray properties = {})
{
    return "\n[" + header + "]\nexercise = 'x'\n" + properties.replace("; ", "\n") + '\n';
}

} // namespace ww::test
