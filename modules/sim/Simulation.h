#pragma once

#include "sim/System.h"

namespace ww {

/// Who takes part in a run. Systems read it as they are made.
struct Casting {
    QString student; ///< The id of their vehicle; empty for the scenario's usual one.
    QStringList absent;
    bool isExercise = false;
};

/// A run of a world, in fixed steps. The same systems, seed and commands always give the same state.
class Simulation
{
public:
    explicit Simulation(std::uint64_t seed = 0, Casting casting = {}) : m_seed(seed), m_casting(std::move(casting)) {}

    /// Systems step in the order in which they are added. A careful driver takes each of the new seats.
    void add(std::unique_ptr<System> system);
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }
    [[nodiscard]] const Casting& casting() const { return m_casting; }
    Blackboard& board() { return m_board; }
    [[nodiscard]] const Blackboard& board() const { return m_board; }

    [[nodiscard]] const QList<Seat>& seats() const { return m_seats; }
    /// The first seat that is marked as the student's, or else the first; nothing if there is none.
    [[nodiscard]] std::optional<int> studentSeat() const;
    /// That seat's target; empty if there is none.
    [[nodiscard]] QString student() const { return m_seats.value(studentSeat().value_or(0)).target; }
    /// Without a style, the seat is left to a person.
    void setDriver(int seat, std::optional<DriverStyle> style);
    [[nodiscard]] bool hasDriver(int seat) const { return m_places[seat].driver && !m_places[seat].isManual; }

    /// A command takes effect at its tick, or at the next step if that has passed. One for another seat's target is
    /// dropped.
    void submit(const Command& command);
    /// Sets a control of a seat's target at the next step.
    void setControl(int seat, const QString& control, double value);
    /// For a system that gives orders as it steps: it takes effect at once, and is not observed.
    void perform(const Command& command);
    /// Is told each command as it takes effect. Submitting a seat's again, in place of its driver, repeats the run.
    void observeCommands(std::function<void(const Command&)> observer) { m_observer = std::move(observer); }

    /// Does nothing once the run has ended.
    void step();
    [[nodiscard]] bool isOver() const { return m_board.outcome() != Outcome::Running; }

    [[nodiscard]] QByteArray save() const { return state(true); }
    /// Takes what save() gave for the same world, and drops the commands that wait.
    void restore(const QByteArray& saved);
    /// Equal only for equal states, in any language.
    [[nodiscard]] QString stateHash() const;
    /// See System::thinHistory().
    void thinHistory();

    [[nodiscard]] Scene describe(double ahead = 0.0) const;
    [[nodiscard]] Viewpoint viewpoint(int seat, double ahead = 0.0) const;
    [[nodiscard]] QVariantMap readings(int seat) const
    {
        return m_places.at(seat).system->readings(m_seats[seat].target);
    }

    /// The least of what its systems say: see System::secondsUntil().
    [[nodiscard]] double secondsUntil(const QString& pathId, Range part) const;

    /// Those of the system which has the student's seat.
    [[nodiscard]] QString account() const;
    [[nodiscard]] QList<Sheet> results() const;
    [[nodiscard]] std::optional<QByteArray> logAsCsv() const;

    /// The system of a type, or null.
    template <typename T>
    [[nodiscard]] const T* system() const
    {
        for (const auto& each : m_systems) {
            if (const auto* found = dynamic_cast<const T*>(each.get()))
                return found;
        }
        return nullptr;
    }

private:
    struct SeatPlace {
        const System* system = nullptr;
        std::unique_ptr<Driver> driver;
        DriverStyle style = DriverStyle::Careful;
        bool isManual = false; ///< See Command::manual.
    };

    [[nodiscard]] QByteArray state(bool isWhole) const;

    quint64 m_seed;
    Casting m_casting;
    Blackboard m_board;
    std::vector<std::unique_ptr<System>> m_systems;
    QList<Seat> m_seats;
    std::vector<SeatPlace> m_places;
    /// By tick and seat, so that their order does not depend on who sent them when.
    std::multimap<std::pair<Tick, int>, Command> m_waiting;
    std::function<void(const Command&)> m_observer;
};

} // namespace ww
