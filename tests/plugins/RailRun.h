#pragma once

#include "rail/running/RailSystem.h"
#include "support/Fixtures.h"
#include "world/runs/Summary.h"

namespace ww::test {

/// A run of straightLine() with a train `t`, whose front is 200 m along. The train's levers are the test's, and it
/// has no train protection unless `more` asks for it.
class RailRun
{
public:
    explicit RailRun(const QByteArray& more = {})
        : RailRun(straightLine("[train.t]\ntrack = 'line'\nat = 200\nstudent = true\n"
                               + QByteArray(more.contains("protection") ? "" : "protection = false\n") + more))
    {}
    explicit RailRun(const Document& document) : world(registry(), document), simulation(world.simulate())
    {
        drive(std::nullopt);
    }

    void drive(std::optional<DriverStyle> style) const { simulation->setDriver(*simulation->studentSeat(), style); }

    void set(double reverser, double power, double brake) const
    {
        for (const auto& [control, position] : {std::pair("reverser", reverser), {"power", power}, {"brake", brake}})
            simulation->setControl(*simulation->studentSeat(), control, position);
    }

    void press(const QString& control, double position = 1.0) const
    {
        simulation->setControl(*simulation->studentSeat(), control, position);
        wait(0.2);
    }

    void instruct(const QString& id, const QString& control, double position) const
    {
        simulation->submit({.seat = Command::instructor, .target = id, .control = control, .value = position});
        wait(0.2);
    }

    [[nodiscard]] const rail::Traffic& traffic() const { return simulation->system<rail::RailSystem>()->traffic(); }

    /// All that has been announced.
    [[nodiscard]] QString said() const
    {
        QStringList texts;
        for (const Event& event : simulation->board().events())
            texts << event.text;
        return texts.join('\n');
    }

    [[nodiscard]] double value(const QString& name, const QString& id = "t") const
    {
        return simulation->board()[*simulation->board().find(id, name)];
    }
    [[nodiscard]] double time() const { return toSeconds(simulation->board().tick()); }
    void wait(double seconds) const { runFor(*simulation, time() + seconds); }

    /// The seconds that it took, at most an hour.
    double until(const std::function<bool()>& isSo) const
    {
        const double start = time();
        while (!isSo() && !simulation->isOver() && time() < start + 3600.0)
            simulation->step();
        return time() - start;
    }

    [[nodiscard]] QStringList faults() const
    {
        QStringList rules;
        for (const Event& fault : RunSummary::of(*simulation).faults)
            rules << fault.rule;
        return rules;
    }

    World world;
    std::unique_ptr<Simulation> simulation;
};

inline QByteArray signalAt(const QByteArray& id, int metres, const QByteArray& more = {})
{
    return "[signal." + id + "]\ntrack = 'line'\nat = " + QByteArray::number(metres) + '\n' + more + '\n';
}

} // namespace ww::test
