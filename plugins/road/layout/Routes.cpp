#include "road/layout/Routes.h"

#include <queue>

namespace ww::road {
namespace {

double secondsOn(const Way& way, double length)
{
    const double turning = way.isLane() ? 0.0 : 4.0 + 3.0 * std::abs(way.turn) + (way.turnsRound() ? 30.0 : 0.0);
    return length / way.limit + turning;
}

/// On a short lane there is hardly room to change.
double secondsToChange(const Way& lane)
{
    return lane.length > 70.0 ? 2.0 : 120.0;
}

std::optional<Instruction> instructionFor(const Town& town, const Ways& ways, const Way& passage)
{
    using Kind = Instruction::Kind;
    const QString& name = town.roads[passage.road].name;
    if (passage.ringExit > 0)
        return Instruction{
            Kind::Roundabout, 0.0,
            Tr::tr("At the roundabout, take exit %1 to %2").arg(QString::number(passage.ringExit), name)};
    if (passage.road == ways[passage.from].road && passage.turnsRound())
        return Instruction{Kind::TurnRound, 0.0, Tr::tr("Turn round at the end of %1").arg(name)};
    if (passage.indication() != 0)
        return passage.turn > 0.0 ? Instruction{Kind::Left, 0.0, Tr::tr("Turn left into %1").arg(name)}
                                  : Instruction{Kind::Right, 0.0, Tr::tr("Turn right into %1").arg(name)};
    if (name == town.roads[ways[passage.from].road].name)
        return std::nullopt;
    if (passage.isChoice && std::abs(passage.turn) > 0.3)
        return passage.turn > 0.0 ? Instruction{Kind::Left, 0.0, Tr::tr("Bear left into %1").arg(name)}
                                  : Instruction{Kind::Right, 0.0, Tr::tr("Bear right into %1").arg(name)};
    return Instruction{Kind::Straight, 0.0, Tr::tr("Go on into %1").arg(name)};
}

} // namespace

Destination::Destination(const Ways& ways, const Spot& spot, QString name)
    : title(std::move(name))
    , m_ways(&ways)
    , m_seconds(ways.laneCount(), infinity)
{
    std::vector<std::vector<int>> entries(ways.laneCount());
    for (int passage = ways.laneCount(); passage < ways.size(); ++passage)
        entries[ways[passage].to].push_back(passage);

    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> queue;
    const auto offer = [&](int lane, double seconds) {
        if (seconds < m_seconds[lane])
            queue.emplace(m_seconds[lane] = seconds, lane);
    };
    const Way& own = ways[spot.way];
    for (int lane = 0; lane < ways.laneCount(); ++lane) {
        if (const Way& way = ways[lane]; way.road == own.road && way.strand.section == own.strand.section) {
            const bool isAlike = glm::distance(way.samples.front().point.xy, own.samples.front().point.xy)
                                 < glm::distance(way.samples.back().point.xy, own.samples.front().point.xy);
            const double share = isAlike ? spot.s / own.length : 1.0 - spot.s / own.length;
            // A car has to be all on the lane, and short of its stop line.
            m_spots.push_back({lane, std::clamp(share * way.length, 4.0, way.length - 3.0)});
            offer(lane, secondsOn(way, m_spots.back().s));
        }
    }
    while (!queue.empty()) {
        const auto [seconds, lane] = queue.top();
        queue.pop();
        for (const int passage : seconds > m_seconds[lane] ? std::span<const int>() : entries[lane]) {
            const Way& before = ways[ways[passage].from];
            for (const int beside : ways.lanesBeside(ways[passage].from))
                offer(beside, secondsBy(passage) + secondsOn(before, before.length)
                                  + (beside == ways[passage].from ? 0.0 : secondsToChange(before)));
        }
    }
}

std::optional<double> Destination::placeOn(int way) const
{
    const auto spot = std::ranges::find(m_spots, way, &Spot::way);
    return spot == m_spots.end() ? std::nullopt : std::optional(spot->s);
}

double Destination::secondsBy(int passage) const
{
    const Way& way = (*m_ways)[passage];
    return secondsOn(way, way.length) + m_seconds[way.to];
}

int Destination::bestExit(int lane) const
{
    std::pair best(infinity, none);
    for (const int beside : m_ways->lanesBeside(lane)) {
        for (const int exit : (*m_ways)[beside].exits)
            best = std::min(best, {secondsBy(exit) + (beside == lane ? 0.0 : secondsToChange((*m_ways)[lane])), exit});
    }
    return best.second;
}

Itinerary::Itinerary(const Town& town, const Ways& ways, Spot start, std::span<const Destination> destinations)
{
    constexpr double overrun = 10.0;
    while (start.way != none && reached < destinations.size()) {
        const Way& way = ways[start.way];
        const Destination& destination = destinations[reached];
        if (const std::optional<double> place = destination.placeOn(start.way); place && *place > start.s - overrun) {
            length += std::max(*place - start.s, 0.0);
            legs.emplace_back(start.way, Range{start.s, std::max(start.s, *place)});
            start.s = legs.back().second.high;
            if (++reached == destinations.size())
                instructions.push_back(
                    {Instruction::Kind::Arrive, length, Tr::tr("Stop at %1").arg(destination.title)});
            continue;
        }
        // What is told of a roundabout is needed all the way round it.
        if (std::optional<Instruction> instruction =
                way.isLane() || (start.s > 0.0 && way.ringExit == 0) ? std::nullopt : instructionFor(town, ways, way))
            instructions.emplace_back(*instruction).distance = length;
        length += way.length - start.s;
        legs.emplace_back(start.way, Range{start.s, way.length});
        start = {way.isLane() ? destination.bestExit(start.way) : way.to};
    }
}

} // namespace ww::road
