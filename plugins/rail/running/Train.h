#pragma once

#include "rail/layout/Railway.h"
#include "rail/running/AirBrake.h"

#include <deque>

namespace ww::rail {

/// The names of controls, in commands and actions. A button acts when it is set to 1.
namespace control {
inline constexpr auto power = "power";       ///< From 0 to 1.
inline constexpr auto dynamic = "dynamic";   ///< Likewise.
inline constexpr auto brake = "brake";       ///< One of AirBrake's notches.
inline constexpr auto reverser = "reverser"; ///< 1 forward, 0 neutral, -1 reverse.
inline constexpr auto horn = "horn";         ///< It sounds while it is 1.
inline constexpr auto doors = "doors";
inline constexpr auto lights = "lights";
inline constexpr auto vigilance = "vigilance";
inline constexpr auto call = "call";
inline constexpr auto overrideStop = "override";
inline constexpr auto changeEnds = "change_ends";
// On foot.
inline constexpr auto leave = "leave";
inline constexpr auto use = "use";
inline constexpr auto turn = "walk_x"; ///< These two are from -1 to 1.
inline constexpr auto walk = "walk_y";
// What a shunter does for an automatic driver.
inline constexpr auto couple = "couple";
inline constexpr auto uncouple = "uncouple"; ///< How many vehicles.
inline constexpr auto throwAhead = "throw_ahead";
// An instructor's.
inline constexpr auto hold = "hold";           ///< 1 makes a train wait, and 0 sends it off whatever its time.
inline constexpr auto aspect = "aspect";       ///< The Clearance that a signal is given.
inline constexpr auto diverging = "diverging"; ///< How a switch is to lie.
inline constexpr auto route = "route";         ///< The index among the signal's routes; -1 takes its route back.
inline constexpr auto throwSwitch = "throw";
inline constexpr auto fault = "fault"; ///< A SignalFault; 1 jams a switch, and takes a train's traction.
} // namespace control

/// Why the motors do not pull although the power lever is open.
enum class Cutout { None, BrakeApplied, ReverserNeutral, ReverserOpposed, DoorsOpen, Intervention, Failure };
enum class Supervision { Normal, Warning, Service, Emergency };

struct Car {
    const Vehicle* vehicle = nullptr;
    int kind = 0;  ///< See Railway::indexOf().
    int owner = 0; ///< The train that it started in.
    bool isTurned = false;
    AirBrake brake;

    static auto members(auto& self)
    {
        return std::tie(self.kind, self.owner, self.isTurned, self.brake.pipe, self.brake.cylinder);
    }
};

struct Levers {
    double power = 0.0;
    double dynamic = 0.0;
    int brake = AirBrake::fullService;
    int reverser = 0;
    bool horn = false;
    bool doorsOpen = false;
    bool lightsOn = true;

    static auto members(auto& self)
    {
        return std::tie(self.power, self.dynamic, self.brake, self.reverser, self.horn, self.doorsOpen, self.lightsOn);
    }
};

/// What the train protection knows.
struct Protection {
    Supervision state = Supervision::Normal;
    double permitted = 0.0;
    double targetSpeed = 0.0;
    double targetGap = -1.0; ///< Negative if nothing ahead calls for braking.
    /// Set by a signal, until the train has travelled so far in all or passes another.
    double signalLimit = infinity;
    double signalLimitEnd = infinity;
    double idleSeconds = 0.0;
    double overrideUntil = -1.0;
    bool isSpeeding = false;

    static auto members(auto& self)
    {
        return std::tie(self.state, self.permitted, self.targetSpeed, self.targetGap, self.signalLimit,
                        self.signalLimitEnd, self.idleSeconds, self.overrideUntil, self.isSpeeding);
    }
};

/// How far it has come in its timetable, and what the dispatcher has told it.
struct Duty {
    enum class Order { None, Wait, Go };
    int call = 0;
    double arrivedAt = -1.0; ///< Negative unless it is at that call's place.
    int carsToKeep = 0;
    bool wasNear = false;
    bool hasPassed = false;
    bool isBacking = false; ///< Its rear leads, or is to.
    double answerAt = -1.0;
    int permit = none; ///< The signal that it may pass at stop.
    Order order = Order::None;
    int noted = none; ///< The last signal that has been noted as a landmark.
    /// How its last arrival went, until it moves again.
    double stopError = 0.0;
    double lateness = 0.0;

    static auto members(auto& self)
    {
        return std::tie(self.call, self.arrivedAt, self.carsToKeep, self.wasNear, self.hasPassed, self.isBacking,
                        self.answerAt, self.permit, self.order, self.noted, self.stopError, self.lateness);
    }
};

/// The driver, outside the cab.
struct Walker {
    bool isOut = false;
    Vec2 xy{0.0};
    double heading = 0.0;
    double turning = 0.0; ///< To the right, from -1 to 1.
    double pace = 0.0;

    static auto members(auto& self)
    {
        return std::tie(self.isOut, self.xy.x, self.xy.y, self.heading, self.turning, self.pace);
    }
};

/// Vehicles that are coupled together. One that has been coupled to another is left without any.
struct Train {
    const TrainSpec* spec = nullptr; ///< Null for vehicles that have been uncoupled.
    std::vector<Car> cars;           ///< From the front.
    Footprint footprint;
    int cab = none;     ///< The car that it is driven from, facing the front.
    double speed = 0.0; ///< Negative when it moves backwards.
    double travelled = 0.0;
    double deceleration = 0.0; ///< Over the last moment, as a passenger feels it.
    double adhesion = 0.33;
    bool hasLostTraction = false;
    bool isSlipping = false;
    Levers levers;
    Protection protection;
    Duty duty;
    Walker walker;
    Consist consist; ///< Follows from the cars: call weigh() when they change.

    static auto members(auto& self)
    {
        return std::tie(self.cars, self.footprint.ways, self.footprint.rear, self.footprint.front, self.cab, self.speed,
                        self.travelled, self.deceleration, self.adhesion, self.hasLostTraction, self.isSlipping,
                        self.levers, self.protection, self.duty, self.walker);
    }

    void weigh();
    /// Makes its rear its front. Nothing moves.
    void turnRound(const Network& network);
    /// Works the brakes and the motors, and returns how far it is to move.
    double accelerate(const Railway& railway, double seconds);

    [[nodiscard]] bool isDriven() const { return cab != none; }
    [[nodiscard]] bool isStanding() const { return speed == 0.0; }
    /// Whether it has to wait for its time, or for an instructor.
    [[nodiscard]] bool isHeld(double time) const
    {
        return duty.order == Duty::Order::None ? time < spec->departure : duty.order == Duty::Order::Wait;
    }
    /// Facing the way that it goes, or is to go.
    [[nodiscard]] Footprint leading(const Network& network) const
    {
        return duty.isBacking ? footprint.turned(network) : footprint;
    }
    /// How far behind the front a car starts.
    [[nodiscard]] double startOf(int car) const;
    /// What it is heading for or standing at; null if its timetable has no more.
    [[nodiscard]] const Call* call() const
    {
        return spec && duty.call < std::ssize(spec->calls) ? &spec->calls[duty.call] : nullptr;
    }
    [[nodiscard]] bool isShunting() const
    {
        return spec && (spec->isShunting || (call() && call()->station->wagons != none));
    }
    [[nodiscard]] Cutout cutout() const;
    /// What the gradient under the whole train adds to its acceleration.
    [[nodiscard]] double gravityPull(const Network& network) const;
    /// The most that its brakes can give on these rails.
    [[nodiscard]] double fullBraking() const;
    [[nodiscard]] double speedLimit(const Network& network) const;
};

using Trains = std::deque<Train>;

} // namespace ww::rail
