#pragma once

#include "rail/running/Traffic.h"
#include "sim/Simulation.h"
#include "terrain/Ground.h"

namespace ww::rail {

/// The role of a train's seat.
inline constexpr auto trainRole = "train";

/// The running railway. docs/trains.md lists the values that it publishes.
class RailSystem final : public System
{
public:
    RailSystem(RailwayPtr railway, GroundPtr ground, Blackboard& board, const Casting& casting);

    void apply(const Command& command) override;
    void step(Blackboard& board) override;
    void save(QDataStream& out) const override;
    void restore(QDataStream& in) override;
    void describe(Scene& scene, const Blackboard& board, double ahead) const override;
    [[nodiscard]] double secondsUntil(const QString& pathId, Range part) const override;
    [[nodiscard]] QList<Seat> seats() const override;
    [[nodiscard]] Viewpoint viewpoint(const QString& target, double ahead) const override;
    [[nodiscard]] QVariantMap readings(const QString& target) const override;
    [[nodiscard]] std::unique_ptr<Driver> makeDriver(const QString& target, DriverStyle style) const override;

    [[nodiscard]] const Traffic& traffic() const { return m_traffic; }

private:
    void workCab(int index, const QString& control, double value);
    void press(int index, const QString& control, double value);
    void think(double seconds);

    RailwayPtr m_railway;
    GroundPtr m_ground;
    Blackboard& m_board;
    Traffic m_traffic{*m_railway};
    QHash<QString, int> m_trainIndices;
    std::function<void()> m_publishOften;
    std::function<void()> m_publishSeldom;
};

} // namespace ww::rail
