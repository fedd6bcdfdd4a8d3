#pragma once

#include "core/Hash.h"
#include "systems/running/Herd.h"
#include "systems/running/Log.h"
#include "systems/running/Room.h"

namespace ww::systems {

/// A person's hold on an agent: see Grips.h.
struct Grip {
    double serial = 0.0;
    Vec2 place{0.0};
    Vec2 heading{0.0};
    Vec2 taken{0.0};
    Vec2 way{0.0};             ///< If it is steered.
    double height = -infinity; ///< If it is carried.
};

/// One run of a Program, in its own steps: the stocks, the fields and the agents. It needs no Simulation.
class Ecosystem
{
public:
    /// Why it cannot go on.
    struct Halt {
        QString objectId;
        QString text;
    };

    /// The program must have no mistakes. Both must outlive it.
    Ecosystem(const Program& ofProgram, const Arena& ofArena, std::uint64_t ofSeed);

    const Program& program;
    const Arena& arena;
    const std::uint64_t seed;

    qint64 steps = 0;
    std::vector<double> values;   ///< Of the program's cells.
    std::vector<double> variants; ///< Which of its formulas each cell has now.
    std::vector<Herd> herds;
    std::vector<std::vector<double>> fields;
    Log log; ///< Of the cells that the program logs. It is saved by itself.
    double lastSerial = 0.0;
    std::vector<Grip> grips;
    Room room;
    /// Cells that keep a value whatever their formula; for a stock, that is its start. Set them before start().
    QHash<std::size_t, double> pinned;
    std::optional<Halt> halt;
    /// What rules have had to tell the player, and whose rules those were. Whoever shows it clears it.
    QList<std::pair<QString, QString>> said;

    void start();
    /// Does nothing once it has stopped or halted.
    void step();
    [[nodiscard]] bool hasStopped() const
    {
        return program.clock.stop && steps >= program.clock.stepsUntil(*program.clock.stop);
    }
    /// Sets an input or a level, within its bounds.
    void set(std::size_t cell, double value);
    /// A player uses a button or a tool. `chosen` is the serial number of the agent that they follow.
    void use(std::size_t species, const Vec2& place, double chosen);
    /// These halt it. The first call stands.
    void fail(const Site& site, const QString& cause);
    void failForNoNumber(const Site& site);

    [[nodiscard]] double timeAt(qint64 step) const { return program.clock.start + double(step) * program.clock.dt; }
    [[nodiscard]] double logged(qint64 step, std::size_t cell) const
    {
        return log.at(step, *program.cells[cell].column);
    }
    /// The height of the water or, where it is dry, of the ground.
    [[nodiscard]] double topAt(const Vec2& xy) const;
    [[nodiscard]] bool allows(Gait gait, const Vec2& xy) const
    {
        return (arena.isOpen() && gait != Gait::Swim) || gait == Gait::Fly || gait == Gait::Bodiless || suits(gait, xy);
    }
    /// Whether an agent can go from one place to another. One that is where it should not be may, to get out.
    [[nodiscard]] bool lets(Gait gait, const Vec2& from, const Vec2& aim) const
    {
        return (allows(gait, arena.inside(aim)) || !allows(gait, from)) && roomLets(gait, from, aim);
    }
    [[nodiscard]] bool roomLets(Gait gait, const Vec2& from, const Vec2& aim) const
    {
        return room.isEmpty() || gait == Gait::Bodiless || room.lets(from, aim, gait == Gait::Fly);
    }

    void save(QDataStream& out) const;
    void restore(QDataStream& in);

private:
    [[nodiscard]] bool suits(Gait gait, const Vec2& xy) const;
    void refresh();
    void takeNote();

    bool m_isStale = false;
};

/// A number from 0 to 1, but neither. It is the same for the same stream and the same agent, in any order of asking.
[[nodiscard]] inline double drawn(std::uint64_t stream, double serial)
{
    return (double(std::int64_t(hashOf(stream + std::uint64_t(std::int64_t(serial)) * 0x9e3779b97f4a7c15U) >> 12U))
            + 0.5)
           * 0x1p-52;
}

} // namespace ww::systems
