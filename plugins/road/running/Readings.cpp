#include "road/running/Readings.h"

#include "road/Controls.h"
#include "road/running/Crossings.h"
#include "road/running/Examiner.h"
#include "road/running/TrafficScene.h"

namespace ww::road {

Publisher declareMotion(const Traffic& traffic, Blackboard& board)
{
    Publisher publisher(board);
    for (const Car& car : traffic.cars) {
        const auto value = [&](const QString& name, const auto& read) {
            publisher.add(car.spec->object.id(), name, read);
        };
        value("speed", [&car] { return car.chassis.speed; });
        value("distance", [&car] { return car.chassis.travelled; });
        value("x", [&car] { return car.chassis.x; });
        value("y", [&car] { return car.chassis.y; });
        value("deceleration", [&car] {
            return std::max(car.chassis.speed < 0.0 ? car.chassis.acceleration : -car.chassis.acceleration, 0.0);
        });
        value(control::throttle, [&car] { return car.pedals.throttle; });
        value(control::brake, [&car] { return car.pedals.brake; });
        value("brake_pedal", [&car] { return car.pedals.brake; });
        value("steering", [&car] { return -car.chassis.angle / Chassis::fullLock; });
        value(control::gear, [&car] { return car.pedals.gear; });
        value("rpm", [&car] { return car.chassis.rpm(); });
        value("sliding", [&car] { return car.chassis.isSliding; });
        value("indicator", [&car] { return car.indicator; });
        value(control::horn, [&car] { return car.isHooting; });
        value(control::lights, [&car] { return car.hasLightsOn; });
    }
    return publisher;
}

Publisher declareSituation(const Traffic& traffic, Blackboard& board)
{
    constexpr double longestHeadway = 10.0;
    Publisher publisher(board);
    for (int index = 0; index < std::ssize(traffic.cars); ++index) {
        const Car& car = traffic.cars[index];
        const auto value = [&](const QString& name, const auto& read) {
            publisher.add(car.spec->object.id(), name, read);
        };
        value("speed_limit", [&car] { return car.limit; });
        value("stops", [&car] { return car.stops; });
        value("lane_offset", [&car] { return car.isAgainstTraffic() ? -car.offset : car.offset; });
        value("headway", [=, &traffic] { return std::min(headwayOf(traffic, index), double(longestHeadway)); });
        value("clutter", [&car] { return car.clutter; });
    }
    for (const Apron& apron : traffic.town.aprons) {
        if (!apron.node.object.id().isEmpty() && apron.junction != none)
            publisher.add(apron.node.object.id(), "phase",
                          [&lights = traffic.lights[apron.junction]] { return lights.phase + 1; });
    }
    for (std::size_t i = 0; i < traffic.gates.size(); ++i) {
        const Gate& gate = traffic.town.gates[i];
        const GateState& state = traffic.gates[i];
        if (gate.kind == Gate::Kind::Pedestrian)
            publisher.add(gate.object.id(), "crossing", [&gate, &state] { return isStepping(gate, state); });
        else if (gate.kind == Gate::Kind::Railway && gate.object)
            publisher.add(gate.object.id(), "closed", [&state] { return state.stage != GateState::Stage::Open; });
    }
    return publisher;
}

QVariantMap readingsOf(const Traffic& traffic, int index, double seconds)
{
    const Car& car = traffic.cars[index];
    const Agent& agent = traffic.agents[index];
    const bool isLost = agent.way == none || car.isAgainstTraffic();
    const std::span<const Destination> ahead = std::span(car.spec->route).subspan(car.goal);
    const Itinerary itinerary(traffic.town, traffic.ways, isLost ? Spot() : Spot{agent.way, agent.s}, ahead);
    constexpr std::array signs{"straight", "left", "right", "roundabout", "turn-round", "arrive"};
    QVariantList instructions;
    for (const Instruction& each :
         itinerary.reached == ahead.size() ? std::span(itinerary.instructions) : std::span<const Instruction>()) {
        if (instructions.size() < 2)
            instructions << QVariantMap{
                {"sign", signs.at(static_cast<std::size_t>(each.kind))}, {"gap", each.distance}, {"text", each.text}};
    }
    return {{"street", agent.way == none ? QString() : traffic.town.roads[traffic.ways[agent.way].road].name},
            {"instructions", instructions},
            {"instruction", instructions.value(0).toMap().value("text", QString())},
            {"has_route", !ahead.empty()},
            {"has_arrived", ahead.empty() && car.goal > 0},
            {"is_lost", isLost},
            {"to_go", itinerary.length},
            {"keeps_left", traffic.town.traffic == Hand::Left},
            {"is_manual", car.spec->isManual},
            {"engaged_gear", car.chassis.gear},
            {"weak_brakes", car.chassis.hasWeakBrakes},
            {"flash", car.indicator != 0 && isFlashLit(seconds)}};
}

} // namespace ww::road
