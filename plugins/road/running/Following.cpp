#include "road/running/Following.h"

#include <QVarLengthArray>

namespace ww::road {
namespace {

constexpr double hardestBraking = 8.0;

/// A way that a car is on or will take, and the distance from its front axle to that way's start.
struct Leg {
    int way;
    double start;
};

/// As far as matters at its speed.
QVarLengthArray<Leg, 4> legsOf(const Traffic& traffic, const Agent& agent)
{
    const double sight = 30.0 + agent.speed * (2.0 + agent.speed / 2.5);
    QVarLengthArray<Leg, 4> legs{{agent.way, -agent.s}};
    for (int next = agent.next;;) {
        const auto [last, start] = legs.back();
        const Way& way = traffic.ways[last];
        const int after = way.isLane() ? std::exchange(next, none) : way.to;
        if (after == none || start + way.length > sight || (way.isLane() && traffic.ways[after].from != last))
            return legs;
        legs.append({after, start + way.length});
    }
}

void keepNearer(Lead& lead, const Traffic& traffic, int other, double ahead)
{
    const Agent& theirs = traffic.agents[other];
    if (const double gap = ahead - theirs.size().tail() - Bodywork::nose; gap < lead.gap)
        lead = {gap, theirs.speed, other};
}

/// Those on other passages that go the same way for a while, or that are across this one when they should not be.
void lookAlongConflicts(Lead& lead, const Traffic& traffic, int index, const Leg& leg)
{
    for (const Way::Conflict& conflict : traffic.ways[leg.way].conflicts) {
        for (const auto& [s, other] : traffic.marksOn(conflict.other)) {
            if (other == index || s < conflict.theirs.low
                || s - traffic.agents[other].size().tail() > conflict.theirs.high)
                continue;
            if (const double ahead = leg.start + s + conflict.offset; conflict.isShared && ahead > 0.0)
                keepNearer(lead, traffic, other, ahead);
            else if (const double gap = leg.start + conflict.own.low; !conflict.isShared && gap > 0.0 && gap < lead.gap)
                lead = {gap, 0.0, other};
        }
    }
}

Lead leadAlong(const Traffic& traffic, int index, std::span<const Leg> legs)
{
    Lead lead;
    const auto lookAlong = [&](const Leg& leg) {
        const std::span<const Traffic::Mark> marks = traffic.marksOn(leg.way);
        auto mark = std::ranges::upper_bound(marks, std::max(-leg.start, -1e-9), {}, &Traffic::Mark::s);
        mark = std::find_if(mark, marks.end(), [&](const Traffic::Mark& each) { return each.agent != index; });
        if (mark != marks.end())
            keepNearer(lead, traffic, mark->agent, leg.start + mark->s);
        for (const Traffic::Obstacle& obstacle : traffic.obstacles) {
            const double gap = leg.start + obstacle.s - Bodywork::nose;
            if (obstacle.way == leg.way && obstacle.agent != index && gap > -2.0 && gap < lead.gap)
                lead = {gap, obstacle.speed, obstacle.agent};
        }
    };
    for (const Leg& leg : legs) {
        lookAlong(leg);
        lookAlongConflicts(lead, traffic, index, leg);
    }
    if (const Agent& agent = traffic.agents[index]; agent.oldLane != none)
        lookAlong({agent.oldLane, -agent.s - agent.oldOffset});
    return lead;
}

/// It drives on until an even, gentle braking stops it exactly there.
double accelerationToStop(double speed, double gap)
{
    if (gap < 0.15)
        return -std::clamp(speed / thoughtSeconds, 1.0, hardestBraking);
    const double needed = brakingFor(speed, gap);
    return needed > 0.85 * usualBraking ? -needed : (std::sqrt(1.7 * usualBraking * gap) - speed) / 0.4;
}

double cruisingSpeed(const Traffic& traffic, const Agent& agent, std::span<const Leg> legs, double haste)
{
    constexpr double easing = 1.2;
    double speed = infinity;
    for (const Leg& leg : legs) {
        const Way& way = traffic.ways[leg.way];
        const double soon = 0.5 * agent.speed - leg.start;
        const double there = std::min(way.limit * haste, way.speedAt(std::max(soon, 0.0)));
        speed = std::min(speed, std::sqrt(there * there + 2.0 * easing * std::max(-soon, 0.0)));
    }
    return speed;
}

bool stopsFor(const Traffic& traffic, const Agent& agent, const Way::Hold& hold, double gap, const Lead& lead,
              const Manner& manner)
{
    const GateState& state = traffic.gates[hold.gate];
    const double braking = brakingFor(agent.speed, gap);
    if (traffic.town.gates[hold.gate].kind != Gate::Kind::Railway)
        return state.stage == GateState::Stage::Shut || (state.stage == GateState::Stage::Asked && braking < 2.5);
    // No one drives onto the rails without room to leave them.
    const double queue = lead.gap + lead.speed * lead.speed / (2.0 * usualBraking);
    const bool hasNoRoom = queue < gap + hold.part.high - hold.part.low + agent.space() + 1.0;
    return braking < 4.0 && (hasNoRoom || (manner.heedsBarriers && state.stage != GateState::Stage::Open));
}

/// How far before a gate it stops. From right at a barrier its lamps cannot be seen.
double standOff(const Gate& gate, double speed, double gap)
{
    constexpr double least = 1.2;
    return gate.kind == Gate::Kind::Railway ? std::clamp(gap - speed * speed / 6.0, least, 5.0) : least;
}

} // namespace

Lead leadOf(const Traffic& traffic, int index)
{
    return leadAlong(traffic, index, legsOf(traffic, traffic.agents[index]));
}

std::pair<Lead, Lead> neighboursAt(const Traffic& traffic, int index, const Spot& spot)
{
    Lead ahead;
    Lead behind;
    for (const auto& [s, other] : traffic.marksOn(spot.way)) {
        if (other != index && s >= spot.s)
            keepNearer(ahead, traffic, other, s - spot.s);
        else if (other != index)
            behind = {spot.s - s - traffic.agents[index].size().length, traffic.agents[other].speed, other};
    }
    return {ahead, behind};
}

double accelerationBehind(double speed, const Lead& lead)
{
    constexpr double standingGap = 2.0;
    constexpr double headway = 1.5;
    const double closing = speed * (speed - lead.speed) / (2.0 * std::sqrt(usualPull * usualBraking));
    const double crowding = (standingGap + std::max(speed * headway + closing, 0.0)) / std::max(lead.gap, 0.05);
    return usualPull * (1.0 - crowding * crowding);
}

double brakingFor(double speed, double gap)
{
    return speed * speed / (2.0 * std::max(gap, 0.01));
}

double accelerationOf(const Traffic& traffic, int index, const Manner& manner)
{
    const Agent& agent = traffic.agents[index];
    const QVarLengthArray<Leg, 4> legs = legsOf(traffic, agent);
    const Lead lead = leadAlong(traffic, index, legs);
    const double cruising = cruisingSpeed(traffic, agent, legs, manner.haste);
    double acceleration =
        std::min(accelerationBehind(agent.speed, lead), std::max((cruising - agent.speed) / 0.5, -3.0));
    const auto stopIn = [&](double gap) {
        acceleration = std::min(acceleration, accelerationToStop(agent.speed, gap));
    };

    const double toLine = traffic.toLine(agent);
    if (!manner.mayPassLine)
        stopIn(toLine - Bodywork::nose - 0.4);
    else if (agent.next != none)
        stopIn(toLine + traffic.ways[agent.next].length + traffic.ways[traffic.ways[agent.next].to].length
               - Bodywork::nose - 0.4);
    for (const Leg& leg : legs) {
        for (const Way::Hold& hold : traffic.ways[leg.way].holds) {
            if (const double gap = leg.start + hold.part.low - Bodywork::nose;
                gap > 0.0 && stopsFor(traffic, agent, hold, gap, lead, manner))
                stopIn(gap - standOff(traffic.town.gates[hold.gate], agent.speed, gap));
        }
        if (const std::optional<double> place = manner.stop ? manner.stop->placeOn(leg.way) : std::nullopt;
            place && leg.start + *place > -5.0)
            stopIn(leg.start + *place);
    }
    return std::max(acceleration, -hardestBraking);
}

} // namespace ww::road
