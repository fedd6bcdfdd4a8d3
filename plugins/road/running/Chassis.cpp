#include "road/running/Chassis.h"

#include "road/Controls.h"
#include "road/layout/Bodywork.h"
#include "sim/Command.h"

namespace ww::road {
namespace {

constexpr double gravity = 9.81;
constexpr double idleRpm = 800.0;
constexpr double topRpm = 6400.0;
constexpr double frontShare = 0.55; ///< Of its weight.

/// The engine's turns in a minute, for each m/s.
double rpmPerSpeed(int gear)
{
    constexpr std::array<double, Chassis::gearCount> ratios{3.5, 2.0, 1.35, 1.0, 0.8, 0.66};
    constexpr double finalDrive = 4.1;
    constexpr double wheelRadius = 0.31;
    return ratios.at(std::max(gear, 1) - 1) * finalDrive / wheelRadius * 60.0 / (2.0 * pi);
}

double towards(double value, double wanted, double most)
{
    return value + std::clamp(wanted - value, -most, most);
}

/// The sideways force of an axle's tyres, which levels off at what the forward force leaves of their grip.
double sideForce(double slip, double stiffness, double grip, double forward)
{
    const double most = std::sqrt(grip * grip - 0.8 * forward * forward);
    return -most * std::tanh(stiffness * slip / most);
}

} // namespace

double Chassis::rpm() const
{
    return std::max(gear == 0 ? 0.0 : std::abs(speed) * rpmPerSpeed(gear),
                    idleRpm + (gear == 0 ? 4500.0 : 1000.0) * throttle);
}

int Chassis::bestGear() const
{
    const int now = std::max(gear, 1);
    const double turns = speed * rpmPerSpeed(now);
    const double eagerness = throttle * throttle;
    if (now < gearCount && turns > 2600.0 + 3200.0 * eagerness)
        return now + 1;
    return now > 1 && turns < 1250.0 + 1500.0 * eagerness ? now - 1 : now;
}

double Chassis::fullPull(const CarSpec& spec) const
{
    constexpr double strongestAt = 4200.0;
    // The clutch slips until the engine has its turns, and less pull is left for it in a high gear.
    const double turns = std::max(std::abs(speed) * rpmPerSpeed(gear), 1600.0);
    const double share = 1.0 - 0.4 * std::pow((turns - strongestAt) / (strongestAt - idleRpm), 2.0);
    return gear == 0 || turns > topRpm ? 0.0 : 0.9 * share * spec.power / 5300.0 * rpmPerSpeed(gear) / spec.mass;
}

double Chassis::resistance(const CarSpec& spec) const
{
    const double engineBraking =
        gear == 0 || throttle > 0.0 ? 0.0 : std::abs(speed) * std::pow(rpmPerSpeed(gear), 2.0) / 1.5e6;
    return 0.012 * gravity + 0.4 * speed * speed / spec.mass + std::min(engineBraking, 2.0);
}

double Chassis::pedalFor(double wanted, const CarSpec& spec) const
{
    const double needed = wanted + resistance(spec) + gravity * slope;
    return std::clamp(needed / (needed > 0.0 ? std::max(fullPull(spec), 0.1) : fullBraking()), -1.0, 1.0);
}

double Chassis::steeringReach(const CarSpec& spec) const
{
    constexpr double boldest = 6.0;
    return std::min(boldest * (Bodywork::of(spec.body).wheelbase / std::max(speed * speed, 1.0) + understeer),
                    fullLock);
}

std::vector<Reflex> Chassis::reflexes(const CarSpec& spec) const
{
    const Vec3 perRadian(0.0, 0.0, -speed / (Bodywork::of(spec.body).wheelbase + understeer * speed * speed));
    // Beyond what keys can ask for, the tyres give little more.
    const double wheelGain = std::min(fullLock, 3.0 * steeringReach(spec));
    return {{.control = control::steer, .spin = perRadian * steeringReach(spec), .lag = 0.6},
            {.control = control::wheel, .spin = perRadian * wheelGain, .lag = 0.15},
            Reflex::pushing(control::throttle, (gear < 0 ? -0.3 : 0.3) * fullPull(spec)),
            Reflex::pushing(control::brake, -0.5 * fullBraking() * std::clamp(speed / 3.0, -1.0, 1.0))};
}

void Chassis::followPedals(const Pedals& pedals, const CarSpec& spec)
{
    // Keys are all or nothing, so the pedals and the wheel take a moment.
    throttle = towards(throttle, pedals.throttle, (pedals.throttle > throttle ? 1.6 : 8.0) * tickSeconds);
    brake = towards(brake, pedals.brake, (pedals.brake > brake ? 3.5 : 8.0) * tickSeconds);
    eased = towards(eased, pedals.steer, (pedals.steer * eased > 0.0 ? 1.6 : 4.0) * tickSeconds);
    const double reach = steeringReach(spec);
    angle =
        towards(angle, -std::clamp(pedals.wheel * fullLock + eased * reach, -fullLock, fullLock), 2.0 * tickSeconds);
    gear = spec.isManual || pedals.gear < 1 ? pedals.gear : bestGear();
}

void Chassis::roll(const CarSpec& spec, double friction, double seconds)
{
    const double wheelbase = Bodywork::of(spec.body).wheelbase;
    const double toFront = (1.0 - frontShare) * wheelbase;
    const double toRear = frontShare * wheelbase;
    const double grip = friction * gravity;
    const double pull = std::min(throttle * fullPull(spec), frontShare * grip);
    const double braking = std::min(brake * fullBraking(), grip);
    // It is held on a hill until the accelerator can move it.
    const double pushed = (gear < 0 ? -pull : pull)
                          - (speed == 0.0 && gear != 0 && pull < gravity * std::abs(slope) ? 0.0 : gravity * slope);
    speed = towards(speed + pushed * seconds, 0.0, (braking + resistance(spec)) * seconds);
    isSliding =
        std::abs(speed) > 1.0 && (brake * fullBraking() > grip || throttle * fullPull(spec) > 1.3 * frontShare * grip);

    if (speed < 3.0) {
        // Slip angles mean nothing at a walking pace.
        yaw = speed * std::tan(angle) / wheelbase;
        drift = yaw * toRear;
    } else {
        const double frontSlip = std::atan2(drift + yaw * toFront, speed) - angle;
        const double rearSlip = std::atan2(drift - yaw * toRear, speed);
        const double front = frontShare * std::cos(angle)
                             * sideForce(frontSlip, 10.0 * gravity, grip, std::max(pull / frontShare, braking));
        const double rear = (1.0 - frontShare) * sideForce(rearSlip, 13.0 * gravity, 1.1 * grip, 0.7 * braking);
        speed += (drift * yaw - front * std::tan(angle)) * seconds;
        drift += (front + rear - speed * yaw) * seconds;
        yaw += (front * toFront - rear * toRear) / (toFront * toRear) * seconds;
        isSliding = isSliding || std::max(std::abs(frontSlip), std::abs(rearSlip)) > 0.17 * friction;
    }
    const Vec2 way = Vec2(speed, drift + yaw * toFront) * seconds;
    const Vec2 place = stance().toMap(way);
    x = place.x;
    y = place.y;
    height += slope * way.x;
    heading += yaw * seconds;
    travelled += glm::length(way);
}

void Chassis::step(const Pedals& pedals, const CarSpec& spec, double friction)
{
    constexpr int parts = 4;
    followPedals(pedals, spec);
    const double before = speed;
    for (int i = 0; i < parts; ++i)
        roll(spec, friction, tickSeconds / parts);
    acceleration += ((speed - before) / tickSeconds - acceleration) * 0.15;
}

void Chassis::stopAt(const Stance& place)
{
    x = place.xy.x;
    y = place.xy.y;
    heading = std::atan2(place.direction.y, place.direction.x);
    speed = drift = yaw = 0.0;
}

} // namespace ww::road
