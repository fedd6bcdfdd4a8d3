#pragma once

#include "road/layout/Network.h"
#include "sim/System.h"

namespace ww::road {

/// What a driver asks of a car. Controls.h explains each.
struct Pedals {
    double throttle = 0.0;
    double brake = 0.0;
    double wheel = 0.0;
    double steer = 0.0;
    int gear = 1;

    static auto members(auto& self) { return std::tie(self.throttle, self.brake, self.wheel, self.steer, self.gear); }
};

/// The share of their grip on a dry street that tyres have.
[[nodiscard]] inline double gripIn(Weather weather)
{
    // In the order of Weather.
    constexpr std::array shares{1.0, 1.0, 0.9, 0.7, 0.45};
    return shares.at(static_cast<std::size_t>(weather));
}

/// A front-driven car on two axles, whose tyres slip and can lose their grip. Its brakes do not lock.
struct Chassis {
    static constexpr int gearCount = 6;
    static constexpr double fullLock = 0.62; ///< Of the front wheels, in radians.
    /// How much further than their geometry needs the wheels must be turned, for each m/s² sideways.
    static constexpr double understeer = 0.00235;
    /// How far its rear tyres slip, in radians, for the same.
    static constexpr double rearSlip = 0.00784;

    /// `friction` is that of its tyres on the street as it is now.
    void step(const Pedals& pedals, const CarSpec& spec, double friction);
    /// Stands it still, at the place of an earlier state.
    void stopAt(const Stance& place);

    [[nodiscard]] Stance stance() const { return {{x, y}, {std::cos(heading), std::sin(heading)}}; }
    [[nodiscard]] double rpm() const;
    /// The gear that an automatic would change to.
    [[nodiscard]] int bestGear() const;
    /// The accelerator, if it is positive, or else the brake, that gives an acceleration.
    [[nodiscard]] double pedalFor(double wanted, const CarSpec& spec) const;
    [[nodiscard]] std::vector<Reflex> reflexes(const CarSpec& spec) const;

    // Of the ground under its front axle.
    double x = 0.0;
    double y = 0.0;
    double height = 0.0;
    double heading = 0.0; ///< Anticlockwise from east.
    double slope = 0.0;   ///< Of the ground, along its heading.

    double speed = 0.0; ///< Negative in reverse.
    double drift = 0.0; ///< Of its centre of mass, to the left.
    double yaw = 0.0;   ///< In radians a second.
    double acceleration = 0.0;
    double travelled = 0.0;
    double angle = 0.0; ///< Of its front wheels, to the left.
    double eased = 0.0; ///< How far Pedals::steer has got.
    double throttle = 0.0;
    double brake = 0.0;
    int gear = 1;
    bool isSliding = false;
    bool hasWeakBrakes = false;

    static auto members(auto& self)
    {
        return std::tie(self.x, self.y, self.height, self.heading, self.slope, self.speed, self.drift, self.yaw,
                        self.acceleration, self.travelled, self.angle, self.eased, self.throttle, self.brake, self.gear,
                        self.isSliding, self.hasWeakBrakes);
    }

private:
    void followPedals(const Pedals& pedals, const CarSpec& spec);
    void roll(const CarSpec& spec, double friction, double seconds);
    /// The angle of the front wheels that Pedals::steer goes up to.
    [[nodiscard]] double steeringReach(const CarSpec& spec) const;
    /// These three are accelerations.
    [[nodiscard]] double fullPull(const CarSpec& spec) const;
    [[nodiscard]] double fullBraking() const { return hasWeakBrakes ? 2.2 : 9.5; }
    [[nodiscard]] double resistance(const CarSpec& spec) const;
};

} // namespace ww::road
