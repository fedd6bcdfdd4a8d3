#include "road/running/Traffic.h"

namespace ww::road {

Traffic::Traffic(const RoadUsers& roadUsers)
    : users(roadUsers)
    , gates(town.gates.size())
    , m_marks(ways.size())
    , m_loads(ways.laneCount())
{
    lights.reserve(town.junctions.size());
    for (const Junction& junction : town.junctions)
        lights.push_back(Lights::atStart(junction));
}

void Traffic::mark(int way, double s, int index)
{
    std::vector<Mark>& marks = m_marks[way];
    if (marks.empty())
        m_marked.push_back(way);
    marks.insert(std::ranges::upper_bound(marks, s, {}, &Mark::s), {s, index});
}

void Traffic::survey()
{
    for (const int way : m_marked)
        m_marks[way].clear();
    m_marked.clear();
    std::ranges::fill(m_loads, 0.0);
    obstacles.clear();
    for (int index = 0; index < std::ssize(agents); ++index) {
        const Agent& agent = agents[index];
        if (agent.hasSeat())
            addObstacles(index);
        if (agent.way == none)
            continue;
        mark(agent.way, agent.s, index);
        m_loads[laneOf(agent)] += agent.space();
        if (agent.previous != none)
            mark(agent.previous, ways[agent.previous].length + agent.s, index);
        if (agent.oldLane != none)
            mark(agent.oldLane, agent.s + agent.oldOffset, index);
        if (agent.hasClaim) {
            mark(agent.next, -toLine(agent), index);
            m_loads[ways[agent.next].to] += agent.space();
        }
    }
}

void Traffic::addObstacles(int index)
{
    constexpr double clearance = 2.05;
    const Car& car = cars[index];
    const Agent& agent = agents[index];
    if (agent.way != none && std::abs(car.offset) < 0.8 && std::abs(car.slant) < 0.6)
        return;
    const Stance stance = car.chassis.stance();
    for (const double ahead : {0.0, -agent.size().wheelbase / 2.0, -agent.size().wheelbase}) {
        for (const Spot& spot : ways.near(stance.toMap({ahead, 0.0}))) {
            const Way& way = ways[spot.way];
            if (spot.gap < clearance && spot.way != agent.way
                && std::abs(way.pointAt(spot.s).height - car.chassis.height) < 3.0)
                obstacles.push_back({spot.way, spot.s - 1.2,
                                     car.chassis.speed * glm::dot(stance.direction, way.directionAt(spot.s)), index});
        }
    }
}

bool Traffic::hasRoom(int lane, const Agent& agent) const
{
    return m_loads[lane] < 0.1 || m_loads[lane] + agent.space() <= ways[lane].length;
}

void Traffic::setClaim(int index, bool hasClaim)
{
    Agent& agent = agents[index];
    if (std::exchange(agent.hasClaim, hasClaim) == hasClaim)
        return;
    m_loads[ways[agent.next].to] += hasClaim ? agent.space() : -agent.space();
    if (hasClaim)
        mark(agent.next, -toLine(agent), index);
    else
        std::erase_if(m_marks[agent.next], [&](const Mark& each) { return each.agent == index && each.s <= 0.0; });
}

void Traffic::changeLane(int index, const Spot& spot)
{
    Agent& agent = agents[index];
    const Way& lane = ways[spot.way];
    agent.shift = Stance{lane.pointAt(spot.s).xy, lane.directionAt(spot.s)}.toLocal(pointAt(agent, 0.0).xy).y;
    agent.oldLane = std::exchange(agent.way, spot.way);
    agent.oldOffset = std::exchange(agent.s, spot.s) - spot.s;
    agent.next = none;
    m_loads[spot.way] += agent.space();
    mark(spot.way, spot.s, index);
}

double Traffic::toLine(const Agent& agent) const
{
    const Way& way = ways[agent.way];
    return way.length - agent.s + (way.isLane() ? 0.0 : ways[way.to].length);
}

MapPoint Traffic::pointAt(const Agent& agent, double ahead) const
{
    int way = agent.way;
    double s = agent.s + ahead;
    for (int behind = ways[way].isLane() ? agent.previous : ways[way].from; s < 0.0 && behind != none;
         behind = ways[way].from) {
        way = behind;
        s += ways[way].length;
    }
    for (int next = agent.next != none && ways[agent.next].from == laneOf(agent) ? agent.next : none;
         s > ways[way].length;) {
        const int after = ways[way].isLane() ? std::exchange(next, none) : ways[way].to;
        if (after == none)
            break;
        s -= ways[std::exchange(way, after)].length;
    }
    return ways[way].pointAt(s);
}

Stance Traffic::stanceOf(const Agent& agent, double ahead) const
{
    const Vec2 front = pointAt(agent, ahead).xy;
    const Stance onWay{front, directionOr(front - pointAt(agent, ahead - agent.size().wheelbase).xy, {1.0, 0.0})};
    if (agent.shift == 0.0)
        return onWay;
    // It points the way that it drifts, but least at the start and at the end of that.
    const double slant = std::min({std::abs(agent.shift), std::abs(ways[agent.way].width - std::abs(agent.shift)), 0.9})
                         / std::max(agent.speed, 5.0);
    return {onWay.aside(agent.shift).xy, turnedClockwise(onWay.direction, std::copysign(slant, agent.shift))};
}

Colours Traffic::lightAt(int lane) const
{
    const Way& way = ways[lane];
    return way.approach.sign == Sign::Lights ? lights[way.junction].shownTo(way.approach.phases) : Colours::Green;
}

} // namespace ww::road
