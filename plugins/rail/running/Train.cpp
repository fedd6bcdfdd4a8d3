#include "rail/running/Train.h"

namespace ww::rail {
namespace {

/// Braked wheels are allowed less of the grip than driven ones, so that they do not slide.
constexpr double brakingGrip = 0.5;

void workAirBrake(Train& train, double seconds)
{
    std::vector<Car>& cars = train.cars;
    const Supervision state = train.protection.state;
    // Where there is no driver's valve, the pipe is open.
    const int notch = !train.isDriven() || state == Supervision::Emergency
                          ? AirBrake::emergency
                          : std::max(train.levers.brake, state == Supervision::Service ? AirBrake::fullService : 0);
    const int valve = std::max(train.cab, 0);
    for (int i = static_cast<int>(cars.size()) - 1; i > valve; --i)
        cars[i].brake.followPipe(cars[i - 1].brake.pipe, cars[i].vehicle->length, seconds);
    for (int i = 0; i < valve; ++i)
        cars[i].brake.followPipe(cars[i + 1].brake.pipe, cars[i].vehicle->length, seconds);
    cars[valve].brake.followValve(notch, seconds);
    for (Car& car : cars)
        car.brake.fillCylinder(train.spec ? train.spec->brakeMode : BrakeMode::Passenger, seconds);
}

} // namespace

void Train::weigh()
{
    std::vector<const Vehicle*> vehicles(cars.size());
    std::ranges::transform(cars, vehicles.begin(), &Car::vehicle);
    consist = Consist(vehicles);
}

void Train::turnRound(const Network& network)
{
    std::ranges::reverse(cars);
    for (Car& car : cars)
        car.isTurned = !car.isTurned;
    footprint = footprint.turned(network);
    cab = isDriven() ? static_cast<int>(cars.size()) - 1 - cab : none;
    speed = 0.0 - speed;
    duty.isBacking = !duty.isBacking;
}

double Train::accelerate(const Railway& railway, double seconds)
{
    constexpr double dynamicFadeSpeed = 3.0;
    workAirBrake(*this, seconds);
    const double pace = std::abs(speed);
    const double grip = adhesion * gravity * consist.drivenMass;
    const double wanted =
        isDriven() && cutout() == Cutout::None && pace < consist.topSpeed ? levers.power * consist.effortAt(pace) : 0.0;
    isSlipping = wanted > grip;

    double airBrake = 0.0;
    for (const Car& car : cars)
        airBrake +=
            car.vehicle->mass * std::min(car.brake.effort() * car.vehicle->braking, brakingGrip * adhesion * gravity);
    const double dynamicBrake =
        std::min(levers.dynamic * consist.dynamicBrake * std::min(pace / dynamicFadeSpeed, 1.0), grip);
    const Site middle = railway.network.siteOf(footprint.at(consist.length / 2.0, railway.network));
    const double resistance =
        consist.resistanceAt(pace, railway.network.tracks()[middle.track]->curvature(middle.distance));

    // Friction takes speed away, but never turns it round: that is what holds a braked train on a slope.
    const double before = speed;
    const double free =
        speed + (levers.reverser * std::min(wanted, grip) / consist.inertia + gravityPull(railway.network)) * seconds;
    const double friction = (airBrake / consist.mass + (dynamicBrake + resistance) / consist.inertia) * seconds;
    speed = std::abs(free) <= friction ? 0.0 : free - std::copysign(friction, free);
    // Over half a second, so that a jolt is not harsh braking.
    const double slowing = speed == 0.0 ? 0.0 : std::max((std::abs(before) - std::abs(speed)) / seconds, 0.0);
    deceleration = speed == 0.0 ? 0.0 : deceleration + (slowing - deceleration) * seconds / 0.5;
    return (before + speed) / 2.0 * seconds;
}

double Train::startOf(int car) const
{
    double distance = 0.0;
    for (const Car& ahead : std::span(cars).first(car))
        distance += ahead.vehicle->length;
    return distance;
}

Cutout Train::cutout() const
{
    if (levers.power == 0.0)
        return Cutout::None;
    if (hasLostTraction)
        return Cutout::Failure;
    if (protection.state >= Supervision::Service)
        return Cutout::Intervention;
    if (levers.reverser == 0)
        return Cutout::ReverserNeutral;
    if (levers.doorsOpen)
        return Cutout::DoorsOpen;
    if (levers.brake > 0 || levers.dynamic > 0.0)
        return Cutout::BrakeApplied;
    return speed * levers.reverser < -2.0 ? Cutout::ReverserOpposed : Cutout::None;
}

double Train::gravityPull(const Network& network) const
{
    const auto height = [&](const Position& position) {
        return network.track(position.way).path().profile().height(network.siteOf(position).distance);
    };
    return -gravity * (height(footprint.head()) - height({footprint.ways.front(), footprint.rear})) / consist.length
           * consist.mass / consist.inertia;
}

double Train::fullBraking() const
{
    return std::min(consist.braking, brakingGrip * adhesion * gravity);
}

double Train::speedLimit(const Network& network) const
{
    double limit = std::min({consist.topSpeed, protection.signalLimit, isShunting() ? cautiousSpeed : infinity});
    for (std::size_t i = 0; i < footprint.ways.size(); ++i)
        limit = std::min(limit, network.track(footprint.ways[i]).lowestLimit(footprint.spanOn(i, network)));
    return limit;
}

} // namespace ww::rail
