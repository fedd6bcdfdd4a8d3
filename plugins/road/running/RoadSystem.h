#pragma once

#include "road/running/Roadside.h"
#include "road/running/Traffic.h"
#include "sim/Publisher.h"

namespace ww::road {

/// The role of a car's seat.
inline constexpr auto carRole = "car";

/// All that moves on the streets.
class RoadSystem final : public System
{
public:
    RoadSystem(RoadUsersPtr users, Roadside roadside, Simulation& simulation);

    void apply(const Command& command) override;
    void step(Blackboard& board) override;
    void save(QDataStream& out) const override;
    void restore(QDataStream& in) override;
    void describe(Scene& scene, const Blackboard& board, double ahead) const override;
    [[nodiscard]] QList<Seat> seats() const override;
    [[nodiscard]] Viewpoint viewpoint(const QString& target, double ahead) const override;
    [[nodiscard]] QVariantMap readings(const QString& target) const override;
    [[nodiscard]] std::unique_ptr<Driver> makeDriver(const QString& target, DriverStyle style) const override;

    [[nodiscard]] const Traffic& traffic() const { return m_traffic; }

private:
    void think(Blackboard& board);
    /// None if the student is not in a car.
    [[nodiscard]] int student() const { return m_carIndices.value(m_simulation.student(), none); }

    RoadUsersPtr m_users;
    Roadside m_roadside;
    const Simulation& m_simulation;
    Traffic m_traffic{*m_users};
    QHash<QString, int> m_carIndices;
    std::function<void()> m_publishOften;
    std::function<void()> m_publishSeldom;
};

} // namespace ww::road
