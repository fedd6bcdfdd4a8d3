#pragma once

#include "rail/running/Outlook.h"
#include "sim/System.h"

namespace ww::rail {

/// Drives a train to its timetable by the controls that a person has, knowing the line and the signals ahead. A shunter
/// couples and throws hand switches for it.
class TrainDriver final : public Driver
{
public:
    TrainDriver(const Traffic& traffic, int train, DriverStyle style)
        : m_traffic(traffic)
        , m_index(train)
        , m_style(style)
    {}

    void drive(const Blackboard& board, const SetControl& set) const override;

private:
    /// A speed to be down to within a distance.
    struct Aim {
        double gap;
        double speed;
        double tolerance = 15.0; ///< A stop is made this much short of it.
    };

    [[nodiscard]] const Train& train() const { return m_traffic.trains[m_index]; }
    void doDuties(const Outlook& outlook, const SetControl& set) const;
    [[nodiscard]] std::optional<Aim> aimAt(const Outlook::Target& target) const;
    [[nodiscard]] Levers decide(const Outlook& outlook) const;
    [[nodiscard]] Levers leversFor(double deceleration) const;

    const Traffic& m_traffic;
    int m_index;
    DriverStyle m_style;
};

} // namespace ww::rail
