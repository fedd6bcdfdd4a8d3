#pragma once

#include "systems/models/Portrait.h"
#include "systems/running/Dashboard.h"

namespace ww::systems {

inline constexpr auto modelRole = "model";

/// What a world's model needs to run. Immutable.
struct Rig {
    Program program;
    Arena arena;
    Scenery scenery;
    Dashboard dashboard;
};

/// Runs an Ecosystem on the simulation's clock. If nothing else has a seat, it offers one to watch from.
class ModelSystem final : public System, public Playground
{
public:
    ModelSystem(std::shared_ptr<const Rig> model, Simulation& simulation, const QHash<std::size_t, double>& pinned);

    [[nodiscard]] const Rig& model() const { return *m_model; }
    [[nodiscard]] const Ecosystem& world() const { return m_world; }
    /// How much of the last step to show as done, from 0 to 1.
    [[nodiscard]] double shareOfStep(double ahead) const;

    void apply(const Command& command) override;
    void step(Blackboard& board) override;
    void save(QDataStream& out) const override;
    void restore(QDataStream& in) override;
    void saveHistory(QDataStream& out) const override { m_world.log.save(out); }
    void restoreHistory(QDataStream& in) override { m_world.log.restore(in); }
    void thinHistory() override;
    void describe(Scene& scene, const Blackboard& board, double ahead) const override;
    [[nodiscard]] QString account() const override;
    [[nodiscard]] std::optional<QByteArray> logAsCsv() const override;
    [[nodiscard]] QList<Seat> seats() const override;
    [[nodiscard]] Viewpoint viewpoint(const QString& target, double ahead) const override;
    [[nodiscard]] std::unique_ptr<Driver> makeDriver(const QString& target, DriverStyle style) const override;

    [[nodiscard]] QList<Handle> handles() const override { return m_model->dashboard.handles; }
    [[nodiscard]] QList<Level> levels() const override;
    [[nodiscard]] QList<Chart> charts() const override;
    [[nodiscard]] std::vector<std::uint32_t> agentsOf(const QString& kind) const override;
    [[nodiscard]] std::optional<Agent> agent(std::uint32_t serial) const override;
    [[nodiscard]] Viewpoint overview() const override { return m_model->scenery.viewpoint; }

private:
    /// Gives whether it is one of the controls of a hand.
    bool handle(const QString& control, double value);
    [[nodiscard]] double stepsAt(double seconds) const;
    void readImports();
    void publish();

    std::shared_ptr<const Rig> m_model;
    Blackboard& m_board;
    Ecosystem m_world;
    Portrait m_portrait;
    bool m_isExercise;
    bool m_hasSeat;
    std::vector<std::pair<Blackboard::Slot, std::size_t>> m_imports;
    std::vector<std::pair<Blackboard::Slot, std::size_t>> m_exports;
    Vec3 m_aim{0.0}; ///< The place, and the serial number of an agent.
};

/// The cells that tables show, and their headings.
[[nodiscard]] std::pair<std::vector<std::size_t>, QStringList> tableOf(const Program& program);

} // namespace ww::systems
