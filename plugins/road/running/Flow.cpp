#include "road/running/Flow.h"

#include "road/running/Claims.h"
#include "road/running/Following.h"

namespace ww::road {
namespace {

/// It passes those who are slower, and otherwise keeps to the kerb.
void considerChanging(Traffic& traffic, int index)
{
    Agent& agent = traffic.agents[index];
    const Way& lane = traffic.ways[agent.way];
    if ((lane.inner == none && lane.outer == none) || agent.hasClaim || agent.shift != 0.0 || agent.speed < 3.0
        || traffic.toLine(agent) < 25.0 + 3.5 * agent.speed || draw(agent.luck) > 0.1)
        return;
    const double wanted = lane.limit * agent.haste;
    const auto prospectBehind = [&](const Lead& lead) {
        return std::min(wanted, lead.speed + std::max(lead.gap - 2.0 * wanted, 0.0) / 12.0);
    };
    const auto [ahead, behind] = neighboursAt(traffic, index, {agent.way, agent.s});
    if (ahead.gap < 6.0 + 2.0 * (agent.speed - ahead.speed))
        return;
    for (const auto& [other, least] :
         {std::pair(lane.inner, 1.0), {lane.outer, traffic.toLine(agent) > 150.0 ? -0.1 : 1.0}}) {
        if (other == none || traffic.ways[other].circuit != lane.circuit)
            continue;
        const Spot spot = spotBeside(traffic, agent, other);
        if (prospectBehind(neighboursAt(traffic, index, spot).first) - prospectBehind(ahead) > least
            && isSafeToChange(traffic, index, spot)) {
            traffic.changeLane(index, spot);
            return;
        }
    }
}

} // namespace

void addCrowdCars(Traffic& traffic, std::uint64_t seed)
{
    std::vector<Spot> berths = traffic.users.berths;
    for (int crowd = 0; crowd < std::ssize(traffic.users.crowds); ++crowd) {
        for (int i = 0; i < traffic.users.crowds[crowd].cars; ++i) {
            Agent& agent = traffic.agents.emplace_back(
                Agent{.crowd = crowd, .luck = hashOf(seed, QStringView(traffic.users.crowds[crowd].id), i)});
            std::swap(berths[static_cast<std::size_t>(draw(agent.luck) * double(berths.size()))], berths.back());
            agent.way = berths.back().way;
            agent.s = berths.back().s;
            berths.pop_back();
            agent.haste = 0.85 + 0.17 * draw(agent.luck);
            agent.body = static_cast<Body>(3.4 * draw(agent.luck));
            agent.paint = static_cast<Paint>(7.4 * draw(agent.luck));
        }
    }
}

void moveAgent(Traffic& traffic, Agent& agent)
{
    const double speed = std::max(agent.speed + agent.acceleration * thoughtSeconds, 0.0);
    agent.s += (std::exchange(agent.speed, speed) + speed) / 2.0 * thoughtSeconds;
    agent.pause = std::max(agent.pause - thoughtSeconds, 0.0);
    agent.shift -= std::clamp(agent.shift, -driftSpeed * thoughtSeconds, driftSpeed * thoughtSeconds);
    if (std::abs(agent.shift) < 0.8)
        agent.oldLane = none;
    while (agent.s > traffic.ways[agent.way].length) {
        const Way& way = traffic.ways[agent.way];
        if (way.isLane() && !agent.hasClaim) {
            agent.s = way.length;
            agent.speed = 0.0;
            return;
        }
        agent.s -= way.length;
        agent.previous = way.isLane() ? none : agent.way;
        agent.way = way.isLane() ? std::exchange(agent.next, none) : way.to;
        if (way.isLane())
            agent.hasClaim = agent.hasStopped = false;
    }
    if (agent.s > agent.size().tail())
        agent.previous = none;
}

void guideAgent(Traffic& traffic, int index)
{
    constexpr double patience = 6.0;
    Agent& agent = traffic.agents[index];
    considerChanging(traffic, index);
    // Going another way round a queue is what keeps a ring of queues from locking.
    if (agent.next == none || agent.blocked > patience) {
        agent.next = pickExit(traffic.ways, traffic.laneOf(agent), agent.luck);
        agent.blocked = 0.0;
    }
    reviewClaim(traffic, index);
    agent.acceleration = agent.pause > 0.0 ? -9.0 : accelerationOf(traffic, index, {agent.haste, agent.hasClaim});
}

int pickExit(const Ways& ways, int lane, quint64& luck)
{
    int chosen = none;
    double sum = 0.0;
    for (const int exit : ways[lane].exits) {
        const Way& passage = ways[exit];
        if (ways[lane].circuit != none && ways[passage.to].circuit != ways[lane].circuit)
            continue;
        const double turn = std::abs(passage.turn);
        const double weight = ways[passage.to].limit * (turn > 2.6 ? 0.02 : 1.0 / (1.0 + turn));
        sum += weight;
        if (draw(luck) * sum < weight)
            chosen = exit;
    }
    return chosen;
}

Spot spotBeside(const Traffic& traffic, const Agent& agent, int lane)
{
    const Way& way = traffic.ways[lane];
    const Vec2 xy = traffic.pointAt(agent, 0.0).xy;
    double s = agent.s * way.length / traffic.ways[agent.way].length;
    for (int i = 0; i < 2; ++i)
        s += glm::dot(xy - way.pointAt(s).xy, way.directionAt(s));
    return {lane, s};
}

bool isSafeToChange(const Traffic& traffic, int index, const Spot& spot)
{
    const Agent& agent = traffic.agents[index];
    // Near its start, someone may be coming out of the junction.
    if (spot.s < 15.0 + traffic.ways[spot.way].limit - agent.speed || !traffic.hasRoom(spot.way, agent))
        return false;
    const auto [ahead, behind] = neighboursAt(traffic, index, spot);
    return accelerationBehind(agent.speed, ahead) > -0.5
           && accelerationBehind(behind.speed, {behind.gap, agent.speed}) > -1.0
           && (behind.agent == none || !traffic.agents[behind.agent].hasClaim)
           && std::ranges::none_of(traffic.obstacles, [&](const Traffic::Obstacle& obstacle) {
                  return obstacle.way == spot.way && obstacle.agent != index && std::abs(obstacle.s - spot.s) < 30.0;
              });
}

} // namespace ww::road
