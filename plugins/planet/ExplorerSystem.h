#pragma once

#include "planet/ExplorerType.h"
#include "planet/Flight.h"
#include "sim/Publisher.h"
#include "sim/Simulation.h"

namespace ww::planet {

/// Runs one explorer.
class ExplorerSystem final : public System
{
public:
    ExplorerSystem(Object explorer, std::shared_ptr<const Cosmos> cosmos, double hour, Simulation& simulation);

    [[nodiscard]] const Flight& flight() const { return m_flight; }
    [[nodiscard]] const Cosmos& cosmos() const { return *m_cosmos; }

    void apply(const Command& command) override;
    void step(Blackboard& board) override;
    void save(QDataStream& out) const override;
    void restore(QDataStream& in) override;
    void describe(Scene& scene, const Blackboard& board, double ahead) const override;
    [[nodiscard]] QString account() const override;
    [[nodiscard]] QList<Seat> seats() const override;
    [[nodiscard]] Viewpoint viewpoint(const QString& target, double ahead) const override;
    [[nodiscard]] QVariantMap readings(const QString& target) const override;
    [[nodiscard]] std::unique_ptr<Driver> makeDriver(const QString& target, DriverStyle style) const override;

private:
    void press(const QString& button);
    [[nodiscard]] QVariantList orbits() const;

    Object m_explorer;
    std::shared_ptr<const Cosmos> m_cosmos;
    bool m_isStudents;
    Flight m_flight;
    Vec2 m_looked{0.0}; ///< How far the mouse has turned it, in all.
    Publisher m_publish;
};

} // namespace ww::planet
