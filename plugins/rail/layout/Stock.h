#pragma once

#include "rail/RailTypes.h"
#include "scene/Shelf.h"

#include <span>

namespace ww::rail {

inline constexpr double gravity = 9.80665;

/// How much later than at once a full application might as well have been made, in seconds.
[[nodiscard]] constexpr double brakeDelayOf(BrakeMode mode)
{
    return mode == BrakeMode::Passenger ? 2.5 : 9.5;
}

/// A kind of vehicle, in SI.
struct Vehicle {
    /// `shelf` gives its own model, if it has one.
    Vehicle(const Object& object, const Shelf& shelf);

    Body body;
    double length;
    double bogieInset;
    Vec3 eye; ///< From the front coupler, on top of the rails.
    double emptyMass;
    double mass;
    double drivenMass = 0.0;
    double rotating;
    double topSpeed;
    double braking;
    std::optional<double> plannedBraking;
    double dynamicBrake = 0.0;
    Vec3 drag{0.0}; ///< Newtons: x + y v + z v².
    ModelPtr model;

    [[nodiscard]] bool hasCab() const { return body == Body::Locomotive || body == Body::Unit; }
    [[nodiscard]] double effortAt(double speed) const;

private:
    double m_effort = 0.0;
    double m_power = 0.0;
    std::vector<Vec2> m_curve;
};

/// The forces on a whole train. A drive and a running time both use these.
struct Consist {
    Consist() = default;
    explicit Consist(std::span<const Vehicle* const> vehicles);

    double length = 0.0;
    double mass = 0.0;
    double inertia = 0.0; ///< The mass with what its rotating parts add.
    double drivenMass = 0.0;
    double topSpeed = infinity;
    double braking = 0.0;
    double plannedBraking = 0.375;
    double dynamicBrake = 0.0;
    bool hasDoors = false;

    [[nodiscard]] double effortAt(double speed) const;
    /// Running and curve resistance, in newtons.
    [[nodiscard]] double resistanceAt(double speed, double curvature) const;

private:
    std::vector<const Vehicle*> m_engines;
    Vec3 m_drag{0.0};
};

/// A kind of signal.
struct SignalKind {
    struct Light {
        LampColour colour;
        Vec3 place; ///< From the foot of the mast, facing the way that trains go.
    };
    struct Aspect {
        QString meaning;
        unsigned lit = 0; ///< A bit for each lamp.
        unsigned flashing = 0;
        int clear = 0;
        Situation situation = Situation::Any;
        double speed = infinity;
    };

    /// It always has an aspect. What cannot be understood is added to `problems`.
    SignalKind(const Object& object, const Shelf& shelf, Problems& problems);

    SignalRole role;
    std::vector<Light> lamps;
    std::vector<Aspect> aspects;
    ModelPtr model;

    /// The first aspect whose conditions hold, or else the last. `situations` has a bit for each that is true.
    [[nodiscard]] int aspectFor(int clear, unsigned situations) const;
    /// The lamps of an aspect that still burn when the lowest green one is out.
    [[nodiscard]] unsigned litWithLampOut(int aspect) const;
};

[[nodiscard]] constexpr unsigned bitOf(Situation situation)
{
    return 1U << static_cast<unsigned>(situation);
}

} // namespace ww::rail
