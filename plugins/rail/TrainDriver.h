#pragma once

#include "rail/RailSystem.h"

namespace ww::rail {

/// Drives a train forwards by its three levers, knowing the route and the signals ahead.
class TrainDriver final : public Driver
{
public:
    TrainDriver(const RailSystem& system, std::size_t train, DriverStyle style)
        : m_system(system)
        , m_index(train)
        , m_style(style)
    {}

    void drive(const Blackboard& board, const SetControl& set) const override;

private:
    /// A speed to be down to within a distance.
    struct Target {
        double gap;
        double speed;
    };

    struct Levers {
        double power = 0.0;
        int brake = 0;
    };

    [[nodiscard]] const Train& train() const { return m_system.trains()[m_index]; }
    [[nodiscard]] std::vector<Target> targets() const;
    [[nodiscard]] Levers decide() const;

    const RailSystem& m_system;
    std::size_t m_index;
    DriverStyle m_style;
};

} // namespace ww::rail
