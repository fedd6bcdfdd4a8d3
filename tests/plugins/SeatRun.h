#pragma once

#include "support/Fixtures.h"
#include "world/runs/Summary.h"

namespace ww::test {

/// A run in which the test has the student's seat. Their vehicle is `t`.
class SeatRun
{
public:
    explicit SeatRun(const Document& document, std::uint64_t seed = 0)
        : world(registry(), document)
        , simulation(world.simulate(seed))
    {
        if (simulation->studentSeat())
            drive(std::nullopt);
    }

    void drive(std::optional<DriverStyle> style) const { simulation->setDriver(*simulation->studentSeat(), style); }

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

} // namespace ww::test
