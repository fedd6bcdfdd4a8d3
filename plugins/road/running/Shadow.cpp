#include "road/running/Shadow.h"

#include "road/running/Flow.h"

namespace ww::road {
namespace {

/// How near to a place of its route a car has to come, along its lane.
constexpr double arrivalReach = 10.0;

/// In metres. Ways overlap in junctions, so it counts against one that the car cannot have come to from its last.
double misfitOf(const Traffic& traffic, int index, const Spot& spot)
{
    const Chassis& chassis = traffic.cars[index].chassis;
    const Agent& agent = traffic.agents[index];
    const Way& way = traffic.ways[spot.way];
    if (std::abs(way.pointAt(spot.s).height - chassis.height) > 3.0)
        return infinity;
    const bool isAlong = glm::dot(chassis.stance().direction, way.directionAt(spot.s)) > 0.3;
    const double misfit = spot.gap + (way.isLane() || isAlong ? 0.0 : 3.0);
    if (agent.way == none)
        return misfit;
    const Way& last = traffic.ways[agent.way];
    if (spot.way == agent.way || spot.way == last.to || (spot.way == agent.next && way.from == agent.way))
        return misfit - 0.6;
    return way.isLane() || way.from == (last.isLane() ? agent.way : last.from) ? misfit : misfit + 1.5;
}

void enterWay(const Ways& ways, Agent& agent, int way)
{
    const int last = std::exchange(agent.way, way);
    if (way == last)
        return;
    agent.previous = last != none && way != none && ways[last].to == way ? last : none;
    if (agent.previous == none) {
        agent.next = none;
        agent.hasClaim = agent.hasStopped = false;
    }
}

void matchWay(Traffic& traffic, int index)
{
    Car& car = traffic.cars[index];
    Agent& agent = traffic.agents[index];
    const Stance stance = car.chassis.stance();
    Spot best;
    for (const Spot& spot : traffic.ways.near(stance.xy)) {
        if (const double misfit = misfitOf(traffic, index, spot); misfit < best.gap)
            best = {spot.way, spot.s, misfit};
    }
    enterWay(traffic.ways, agent, best.way);
    agent.s = best.s;
    agent.speed = car.offset = car.slant = 0.0;
    if (agent.way == none)
        return;
    const Way& way = traffic.ways[agent.way];
    const Stance onWay{way.pointAt(agent.s).xy, way.directionAt(agent.s)};
    car.offset = onWay.toLocal(stance.xy).y;
    car.slant = angleBetween(onWay.direction, stance.direction);
    car.limit = way.limit;
    agent.speed = std::max(car.chassis.speed * std::cos(car.slant), 0.0);
    if (agent.s > agent.size().tail())
        agent.previous = none;
}

void settle(Traffic& traffic, int index, const Ground& ground)
{
    Car& car = traffic.cars[index];
    const Agent& agent = traffic.agents[index];
    const double wheelbase = agent.size().wheelbase;
    const bool isOff = isOffStreet(traffic, index);
    const auto heightAt = [&](double ahead) {
        return isOff ? ground.heightAt(car.chassis.stance().toMap({ahead, 0.0}))
                     : traffic.pointAt(agent, ahead * std::cos(car.slant)).height;
    };
    car.chassis.height = heightAt(0.0);
    car.chassis.slope = std::clamp((car.chassis.height - heightAt(-wheelbase)) / wheelbase, -1.0, 1.0);
}

void countProgress(Car& car, const Agent& agent)
{
    const double speed = std::abs(car.chassis.speed);
    car.hasMoved = car.hasMoved || speed > 1.0;
    if (speed < 0.05 && std::exchange(car.hasMoved, false))
        ++car.stops;
    const std::optional<double> place = car.destination() ? car.destination()->placeOn(agent.way) : std::nullopt;
    const bool isLast = car.goal + 1 == std::ssize(car.spec->route);
    if (place && std::abs(*place - agent.s) < arrivalReach && (!isLast || speed < 0.05))
        ++car.goal;
}

void cancelIndicator(Car& car)
{
    const double turned = car.chassis.angle * car.indicator;
    car.hasTurned = car.indicator != 0 && (car.hasTurned || turned > 0.15);
    if (car.hasTurned && turned < 0.03)
        car.indicator = 0;
}

/// The first place of its route that is not ahead on the lane which it is on, or is coming to. May be null.
const Destination* destinationBeyond(const Car& car, const Agent& agent, int lane)
{
    double s = agent.way == lane ? agent.s : 0.0;
    for (const Destination& each : std::span(car.spec->route).subspan(car.goal)) {
        const std::optional<double> place = each.placeOn(lane);
        if (!place || *place < s - arrivalReach)
            return &each;
        s = std::max(s, *place);
    }
    return nullptr;
}

int intendedExit(const Traffic& traffic, const Car& car, Agent& agent)
{
    const Ways& ways = traffic.ways;
    const int lane = traffic.laneOf(agent);
    const std::vector<int>& exits = ways[lane].exits;
    if (const Destination* destination = destinationBeyond(car, agent, lane)) {
        if (const int best = destination->bestExit(lane);
            best != none && traffic.toLine(agent) > std::min(0.3 * ways[lane].length, 30.0))
            return best;
        // It is too late to change lanes.
        const auto own = std::ranges::min_element(exits, {}, [&](int exit) { return destination->secondsBy(exit); });
        if (own != exits.end() && destination->secondsBy(*own) < infinity)
            return *own;
    }
    const bool isKnown = agent.next != none && ways[agent.next].from == lane;
    if (car.indicator != 0 && agent.way == lane && agent.s > 8.0
        && !(isKnown && ways[agent.next].indication() == car.indicator)) {
        if (const auto shown =
                std::ranges::find(exits, car.indicator, [&](int exit) { return ways[exit].indication(); });
            shown != exits.end())
            return *shown;
    }
    return isKnown ? agent.next : pickExit(ways, lane, agent.luck);
}

} // namespace

void addSeatCar(Traffic& traffic, const CarSpec& spec)
{
    const Way& lane = traffic.ways[spec.start.way];
    Car& car = traffic.cars.emplace_back(
        Car{.spec = &spec, .isHeld = spec.object.get(types().car.isWaiting), .limit = lane.limit});
    car.chassis.stopAt({lane.pointAt(spec.start.s).xy, lane.directionAt(spec.start.s)});
    car.chassis.height = lane.pointAt(spec.start.s).height;
    traffic.agents.push_back(
        {.way = spec.start.way, .s = spec.start.s, .body = spec.body, .paint = spec.object.get(types().car.paint)});
}

void followCar(Traffic& traffic, int index, const Ground& ground)
{
    Car& car = traffic.cars[index];
    Agent& agent = traffic.agents[index];
    matchWay(traffic, index);
    settle(traffic, index, ground);
    countProgress(car, agent);
    cancelIndicator(car);
    if (agent.way == none)
        return;
    if (const int exit = intendedExit(traffic, car, agent); std::exchange(agent.next, exit) != exit)
        agent.hasClaim = false;
}

bool isOffStreet(const Traffic& traffic, int index)
{
    constexpr double pavement = 2.5;
    const int way = traffic.agents[index].way;
    return way == none || std::abs(traffic.cars[index].offset) > traffic.ways[way].width / 2.0 + pavement;
}

} // namespace ww::road
