#include "road/running/Claims.h"

#include "road/running/Following.h"

namespace ww::road {
namespace {

/// The car that will come to the line before it; none if there is none.
int carBefore(const Traffic& traffic, int index)
{
    const Agent& agent = traffic.agents[index];
    const int lane = traffic.laneOf(agent);
    for (const auto& [s, other] : lane == agent.way ? std::span<const Traffic::Mark>() : traffic.marksOn(agent.way)) {
        if (s > agent.s)
            return other;
    }
    for (const auto& [s, other] : traffic.marksOn(lane)) {
        if (other != index && (lane != agent.way || s > agent.s))
            return other;
    }
    return none;
}

bool followsUnclaimed(const Traffic& traffic, int index)
{
    const int other = carBefore(traffic, index);
    return other != none && !traffic.agents[other].hasClaim;
}

bool areGatesOpen(const Traffic& traffic, const Way& passage)
{
    return std::ranges::all_of(
        passage.holds, [&](const Way::Hold& hold) { return traffic.gates[hold.gate].stage == GateState::Stage::Open; });
}

/// Those who have claimed another passage must be past, or at least be in front where the two go together.
bool areConflictsClear(const Traffic& traffic, int index)
{
    const Way& passage = traffic.ways[traffic.agents[index].next];
    return std::ranges::all_of(passage.conflicts, [&](const Way::Conflict& conflict) {
        if (conflict.isShared && traffic.ways[conflict.other].from == passage.from)
            return true;
        return std::ranges::all_of(traffic.marksOn(conflict.other), [&](const Traffic::Mark& mark) {
            return mark.agent == index
                   || mark.s - traffic.agents[mark.agent].size().tail()
                          > (conflict.isShared ? conflict.theirs.low : conflict.theirs.high);
        });
    });
}

/// From its speed, gathering up to `top`.
double secondsToCover(double speed, double distance, double top)
{
    top = std::max(top, speed);
    const double gathering = std::min((top * top - speed * speed) / (2.0 * usualPull), distance);
    return (std::sqrt(speed * speed + 2.0 * usualPull * gathering) - speed) / usualPull + (distance - gathering) / top;
}

/// For how long a car gives way to a stream before it pushes in.
double patienceAt(const Way& lane)
{
    return lane.approach.sign == Sign::Lights ? 8.0 : 15.0;
}

/// One who stands at another line, and is as ready. The rules of the road can make each wait for the next all the way
/// round, so after a few seconds whoever has waited longest goes.
bool letsGoFirst(const Traffic& traffic, int index, int other, const Way::Conflict& conflict)
{
    const Agent& own = traffic.agents[index];
    const Agent& theirs = traffic.agents[other];
    if (conflict.yields && own.waited < 4.0)
        return true;
    const double due = conflict.isYieldedTo ? (own.hasSeat() ? infinity : patienceAt(traffic.ways[theirs.way])) : 1.0;
    return theirs.waited > due && std::pair(theirs.waited, other) > std::pair(own.waited, index);
}

bool hasToGiveWay(const Traffic& traffic, int index, const Way::Conflict& conflict)
{
    const Agent& own = traffic.agents[index];
    const Way& passage = traffic.ways[own.next];
    const int lane = traffic.ways[conflict.other].from;
    const std::span<const Traffic::Mark> marks = traffic.marksOn(lane);
    if (marks.empty() || lane == passage.from || traffic.lightAt(lane) > Colours::Flashing)
        return false;
    const double needed = secondsToCover(own.speed, traffic.toLine(own) + conflict.own.high + own.size().tail(),
                                         passage.speedAt(conflict.own.high))
                          + 1.0;
    for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
        const Agent& theirs = traffic.agents[mark->agent];
        // Nobody knows which way a person will go.
        const bool mayCome = theirs.hasSeat() || (theirs.next == conflict.other && !theirs.hasClaim);
        if (theirs.speed < 1.0 && !theirs.hasClaim)
            return mayCome && theirs.isReady && letsGoFirst(traffic, index, mark->agent, conflict);
        if (mayCome && conflict.yields && (theirs.hasSeat() || own.waited < patienceAt(traffic.ways[passage.from]))
            && traffic.ways[lane].length - mark->s + conflict.theirs.low < needed * theirs.speed)
            return true;
    }
    return false;
}

bool stopsForLights(const Traffic& traffic, const Agent& agent)
{
    const int lane = traffic.laneOf(agent);
    const Colours shown = traffic.lightAt(lane);
    if (shown <= Colours::Flashing)
        return false;
    const double gap = traffic.toLine(agent) - Bodywork::nose;
    const double braking = brakingFor(agent.speed, gap);
    const double amberLeft = shown == Colours::Amber ? traffic.lights[traffic.ways[lane].junction].left : 0.0;
    return braking < 2.5 || (braking < 6.0 && gap + 2.0 > 0.85 * agent.speed * amberLeft);
}

/// A person may not take what they have been given. Others get a turn meanwhile.
bool isDawdling(Car& car, const Agent& agent)
{
    constexpr double grace = 3.0;
    constexpr double othersTurn = 4.0;
    const bool counts =
        agent.isStanding() && (agent.hasClaim || car.dawdled > grace) && car.dawdled < grace + othersTurn;
    car.dawdled = counts ? car.dawdled + thoughtSeconds : 0.0;
    return car.dawdled > grace || (agent.isStanding() && (car.isHeld || car.hasArrived())) || car.isAgainstTraffic();
}

} // namespace

bool isPassageFree(const Traffic& traffic, int index)
{
    const Agent& agent = traffic.agents[index];
    return agent.next != none && traffic.ways[agent.next].from == traffic.laneOf(agent)
           && traffic.hasRoom(traffic.ways[agent.next].to, agent) && areConflictsClear(traffic, index);
}

void reviewClaim(Traffic& traffic, int index)
{
    Agent& agent = traffic.agents[index];
    const int lane = traffic.laneOf(agent);
    const double toLine = traffic.toLine(agent);
    const bool isAside = agent.pause > 0.0 || (agent.hasSeat() && isDawdling(traffic.cars[index], agent));
    agent.hasStopped = agent.hasStopped || (agent.speed < 0.1 && toLine < 4.0);
    agent.isReady = false;
    if (agent.hasClaim) {
        if (isAside || stopsForLights(traffic, agent)
            || (brakingFor(agent.speed, toLine - Bodywork::nose) < 3.0 && followsUnclaimed(traffic, index)))
            traffic.setClaim(index, false);
        return;
    }
    const Sign sign = traffic.ways[lane].approach.sign;
    // One who has to give way slows down first, to see.
    const double reach = sign == Sign::GiveWay ? 22.0 : 8.0 + agent.speed * (0.3 + agent.speed / (1.7 * usualBraking));
    if (toLine > reach || isAside || agent.next == none || traffic.ways[agent.next].from != lane
        || agent.oldLane != none || traffic.lightAt(lane) > Colours::Flashing
        || (sign == Sign::Stop && !agent.hasStopped) || followsUnclaimed(traffic, index)) {
        agent.waited = 0.0;
        return;
    }
    const Way& passage = traffic.ways[agent.next];
    const bool hasRoom = traffic.hasRoom(passage.to, agent);
    agent.blocked = hasRoom ? 0.0 : agent.blocked + thoughtSeconds;
    agent.isReady = hasRoom && areGatesOpen(traffic, passage);
    if (!agent.isReady)
        return;
    if (areConflictsClear(traffic, index)
        && std::ranges::none_of(
            passage.conflicts, [&](const Way::Conflict& conflict) { return hasToGiveWay(traffic, index, conflict); })) {
        traffic.setClaim(index, true);
        agent.waited = 0.0;
    }
}

void countWaiting(Traffic& traffic)
{
    for (Agent& agent : traffic.agents)
        agent.waited += agent.isReady && !agent.hasClaim && agent.speed < 1.0 ? thoughtSeconds : 0.0;
}

} // namespace ww::road
