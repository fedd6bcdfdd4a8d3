#pragma once

#include "road/running/Traffic.h"
#include "sim/System.h"

namespace ww::road {

/// Drives a seat's car as the crowds' cars go, but with its pedals and its wheel.
class CarDriver final : public Driver
{
public:
    CarDriver(const Traffic& traffic, int index, DriverStyle style) : m_traffic(traffic), m_index(index), m_style(style)
    {}

    void drive(const Blackboard& board, const SetControl& set) const override;

private:
    /// What it means to do until the next thought.
    struct Intent {
        double acceleration = -2.5;
        double angle = 0.0; ///< Of the front wheels.
        int indicator = 0;
    };

    [[nodiscard]] Intent alongWay() const;
    /// From wherever a person has left it, slowly, to a way that goes about as it faces.
    [[nodiscard]] Intent backToWay() const;
    /// The lane beside its own that its route calls for; none if its own will do.
    [[nodiscard]] int laneWanted() const;
    /// For a line of this curvature, when the car is `offset` to its left and turned by `slant` from it.
    [[nodiscard]] double angleFor(double curvature, double offset, double slant) const;

    const Traffic& m_traffic;
    int m_index;
    DriverStyle m_style;
};

} // namespace ww::road
