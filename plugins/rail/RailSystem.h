#pragma once

#include "rail/Conduct.h"
#include "sim/System.h"

namespace ww::rail {

/// The role of a train's seat.
inline constexpr auto trainRole = "train";

/// The running railway. docs/railway.md lists the values that it publishes.
class RailSystem final : public System
{
public:
    /// The student's drive is over when their train stands this close to the buffer stop ahead.
    static constexpr double arrivalDistance = 60.0;

    RailSystem(RailwayPtr railway, Blackboard& board);

    void apply(const Command& command) override;
    void step(Blackboard& board) override;
    void save(QDataStream& out) const override;
    void restore(QDataStream& in) override;
    void describe(Scene& scene, const Blackboard& board, double ahead) const override;
    [[nodiscard]] QList<Seat> seats() const override;
    [[nodiscard]] Viewpoint viewpoint(const QString& target, double ahead) const override;
    [[nodiscard]] std::unique_ptr<Driver> makeDriver(const QString& target, DriverStyle style) const override;

    [[nodiscard]] const Railway& railway() const { return *m_railway; }
    [[nodiscard]] const std::vector<Train>& trains() const { return m_trains; }
    [[nodiscard]] const Signalling& signalling() const { return m_signalling; }
    [[nodiscard]] double speedLimit(std::size_t train) const
    {
        return m_conduct[train].speedLimit(m_trains[train], *m_railway);
    }

private:
    [[nodiscard]] std::size_t indexOf(const QString& trainId) const;
    void stopAtBuffers(Train& train, Blackboard& board) const;
    void judgeEnd(Blackboard& board) const;
    void declareValues(Blackboard& board);
    void publish(Blackboard& board) const;

    RailwayPtr m_railway;
    std::vector<Train> m_trains;
    std::vector<Conduct> m_conduct;
    Signalling m_signalling;
    std::vector<std::pair<Blackboard::Slot, std::function<double()>>> m_values;
};

} // namespace ww::rail
