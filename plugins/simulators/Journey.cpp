#include "simulators/Journey.h"

#include <deque>

namespace ww::simulators {
namespace {

using road::none;

/// The fewest legs from one lane to another; none if it cannot be reached.
std::vector<Journey::Leg> legsBetween(const road::Ways& ways, int from, int to, bool mayTurnRound = false)
{
    std::vector<Journey::Leg> before(ways.laneCount());
    for (std::deque open{from}; !open.empty() && before[to].lane == none; open.pop_front()) {
        for (const int beside : ways.lanesBeside(open.front())) {
            for (const int exit : ways[beside].exits) {
                if (const int next = ways[exit].to;
                    before[next].lane == none && (mayTurnRound || !ways[exit].turnsRound())) {
                    before[next] = {open.front(), exit};
                    open.push_back(next);
                }
            }
        }
    }
    std::vector<Journey::Leg> legs;
    for (int lane = to; before[lane].lane != none && (legs.empty() || lane != from); lane = before[lane].lane)
        legs.insert(legs.begin(), before[lane]);
    return legs.empty() && !mayTurnRound ? legsBetween(ways, from, to, true) : legs;
}

} // namespace

Journey Journey::along(const road::Ways& ways, const road::Spot& start, std::span<const road::Destination> route)
{
    constexpr double overrun = 10.0;
    Journey journey{{{start.way}}, start.s, start.s};
    for (const road::Destination& destination : route) {
        while (destination.placeOn(journey.legs.back().lane).value_or(-infinity) <= journey.to - overrun) {
            const int exit = destination.bestExit(journey.legs.back().lane);
            if (exit == none)
                return journey;
            journey.legs.back().exit = exit;
            journey.legs.push_back({ways[exit].to});
            journey.to = 0.0;
        }
        journey.to = std::max(journey.to, destination.placeOn(journey.legs.back().lane).value_or(0.0));
    }
    return journey;
}

Journey Journey::about(const road::Ways& ways, const road::Spot& start, Random random)
{
    constexpr int turns = 4;
    Journey journey{.from = start.s};
    int lane = start.way;
    for (int i = 0; i < turns && (i == 0 || lane != start.way); ++i) {
        std::vector<int> exits = ways[lane].exits;
        if (ways[lane].circuit != none)
            std::erase_if(exits, [&](int exit) { return ways[ways[exit].to].circuit != ways[lane].circuit; });
        if (exits.empty())
            break;
        const int exit = exits[static_cast<std::size_t>(random.between(0.0, double(exits.size())))];
        journey.legs.push_back({std::exchange(lane, ways[exit].to), exit});
    }
    const std::vector<Leg> home = lane == start.way ? std::vector<Leg>() : legsBetween(ways, lane, start.way);
    journey.legs.insert(journey.legs.end(), home.begin(), home.end());
    journey.isLoop = !journey.legs.empty() && (lane == start.way || !home.empty());
    journey.legs.push_back({journey.isLoop ? start.way : lane});
    journey.to = journey.isLoop ? start.s : std::max(ways[lane].length - 3.0, lane == start.way ? start.s : 0.0);
    return journey;
}

bool Journey::turnsRound(const road::Ways& ways) const
{
    return std::ranges::any_of(legs, [&](const Leg& leg) { return leg.exit != none && ways[leg.exit].turnsRound(); });
}

std::vector<Journey::Milestone> Journey::milestones(const road::Ways& ways) const
{
    std::vector<Milestone> all;
    double done = 0.0;
    const auto addAlong = [&](const road::Way& way, const road::Way& target, Range part) {
        for (double s = part.low; s < part.high - 1.5;) {
            const double shift = glm::smoothstep(part.low, part.high, s);
            const MapPoint own = way.pointAt(s);
            const MapPoint other = target.pointAt(s * target.length / way.length);
            all.push_back({{glm::mix(own.xy, other.xy, shift), glm::mix(own.height, other.height, shift)},
                           std::min(way.limit, way.speedAt(s)),
                           way.limit,
                           done + s - part.low});
            s += std::abs(road::angleBetween(way.directionAt(s), way.directionAt(s + 15.0))) > 0.15 ? 4.0 : 15.0;
        }
        done += part.high - part.low;
    };
    for (const Leg& leg : legs) {
        const road::Way& lane = ways[leg.lane];
        const double start = &leg == legs.data() ? from : 0.0;
        if (leg.exit == none) {
            addAlong(lane, lane, {start, to});
            if (!isLoop)
                all.push_back({lane.pointAt(to), 0.0, lane.limit, done});
            continue;
        }
        const road::Way& passage = ways[leg.exit];
        addAlong(lane, ways[passage.from], {start, lane.length});
        const std::size_t line = all.size();
        addAlong(passage, passage, {0.0, passage.length});
        if (line < all.size())
            all[line].stopLineOf = passage.from;
    }
    return all;
}

} // namespace ww::simulators
