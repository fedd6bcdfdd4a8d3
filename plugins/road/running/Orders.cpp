#include "road/running/Orders.h"

#include "road/Controls.h"
#include "road/running/Crossings.h"

namespace ww::road {
namespace {

/// The lights that a car will come to at a junction: by its route, or else those of the lane that begins nearest to it.
std::uint64_t phasesFor(const Traffic& traffic, int index, int junction)
{
    constexpr int furthest = 8;
    const Ways& ways = traffic.ways;
    const Car& car = traffic.cars[index];
    int lane = traffic.agents[index].way == none ? none : traffic.laneOf(traffic.agents[index]);
    for (int i = 0; i < furthest && lane != none; ++i) {
        if (ways[lane].junction == junction)
            return ways[lane].approach.phases;
        const int exit = car.destination() ? car.destination()->bestExit(lane) : none;
        lane = exit == none ? none : ways[exit].to;
    }
    std::pair<double, std::uint64_t> nearest(infinity, 0);
    for (lane = 0; lane < ways.laneCount(); ++lane) {
        if (ways[lane].junction == junction)
            nearest = std::min(nearest, {glm::distance(ways[lane].pointAt(0.0).xy, car.chassis.stance().xy),
                                         ways[lane].approach.phases});
    }
    return nearest.second;
}

void workLights(Traffic& traffic, int junction, const Command& command, int student)
{
    Lights& lights = traffic.lights[junction];
    if (command.control == control::fault)
        lights.isBroken = command.value > 0.0;
    else if (command.control == control::advance)
        lights.advance(traffic.town.junctions[junction]);
    else if (command.control == control::favour && student != none)
        lights.favour(traffic.town.junctions[junction], phasesFor(traffic, student, junction), command.value > 0.0);
}

void workGate(const Gate& gate, GateState& state, const Command& command)
{
    if (command.control == control::cross && gate.kind == Gate::Kind::Pedestrian && !isStepping(gate, state))
        state.walked = 0.0;
    else if (command.control == control::close)
        state.isOrderedShut = command.value > 0.0;
    else if (command.control == control::fault)
        state.isBroken = command.value > 0.0;
}

} // namespace

void workCar(Car& car, const Command& command)
{
    const QString& name = command.control;
    const bool isOn = command.value > 0.0;
    const bool isInstructors = command.seat == Command::instructor;
    const auto toggle = [&car](int side) {
        car.indicator = car.indicator == side ? 0 : side;
        car.hasTurned = false;
    };
    if (name == control::throttle || name == control::brake)
        (name == control::brake ? car.pedals.brake : car.pedals.throttle) = std::clamp(command.value, 0.0, 1.0);
    else if (name == control::wheel || name == control::steer)
        (name == control::wheel ? car.pedals.wheel : car.pedals.steer) = std::clamp(command.value, -1.0, 1.0);
    else if (name == control::gear)
        car.pedals.gear = static_cast<int>(
            std::lround(std::clamp<double>(command.value, -1.0, car.spec->isManual ? Chassis::gearCount : 1)));
    else if (name == control::horn)
        car.isHooting = isOn;
    else if (name == control::lights && isOn)
        car.hasLightsOn = !car.hasLightsOn;
    else if ((name == control::left || name == control::right) && isOn)
        toggle(name == control::left ? 1 : -1);
    else if (name == control::hold && isInstructors)
        car.isHeld = isOn;
    else if (name == control::fault && isInstructors)
        car.chassis.hasWeakBrakes = isOn;
}

void obeyInstructor(Traffic& traffic, const Command& command, int student)
{
    for (const Apron& apron : traffic.town.aprons) {
        if (apron.node.object.id() == command.target && apron.junction != none
            && !traffic.town.junctions[apron.junction].phases.empty())
            workLights(traffic, apron.junction, command, student);
    }
    for (std::size_t i = 0; i < traffic.gates.size(); ++i) {
        if (const Gate& gate = traffic.town.gates[i]; gate.object && gate.object.id() == command.target)
            workGate(gate, traffic.gates[i], command);
    }
}

} // namespace ww::road
