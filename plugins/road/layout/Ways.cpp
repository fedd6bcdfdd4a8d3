#include "road/layout/Ways.h"

#include "core/Hash.h"
#include "road/layout/Conflicts.h"
#include "road/layout/Strands.h"

namespace ww::road {
namespace {

glm::ivec2 wayCell(const Vec2& xy)
{
    return glm::floor(xy / (2.0 * Ways::reach));
}

void consider(Spot& best, const Way& way, int index, int sample, const Vec2& xy)
{
    const Vec2& from = way.samples[sample].point.xy;
    const Vec2& to = way.samples[sample + 1].point.xy;
    const double share = closestOnSegment(xy, from, to);
    if (const double gap = glm::distance(xy, glm::mix(from, to, share)); gap < best.gap)
        best = {index, (sample + share) * way.spacing(), gap};
}

using Arrows = std::vector<std::vector<int>>;

/// Appends what can be reached from `start` and has not been seen, each after all that it leads to.
void explore(const Arrows& arrows, int start, std::vector<bool>& isSeen, std::vector<int>& order)
{
    std::vector<std::pair<int, std::size_t>> trail{{start, 0}};
    isSeen[start] = true;
    while (!trail.empty()) {
        auto& [at, done] = trail.back();
        if (done == arrows[at].size()) {
            order.push_back(at);
            trail.pop_back();
        } else if (const int next = arrows[at][done++]; !isSeen[next]) {
            isSeen[next] = true;
            trail.emplace_back(next, 0);
        }
    }
}

} // namespace

MapPoint Way::pointAt(double s) const
{
    const double place = s / spacing();
    const auto i = static_cast<std::size_t>(std::clamp(place, 0.0, double(samples.size() - 2)));
    const MapPoint& a = samples[i].point;
    const MapPoint& b = samples[i + 1].point;
    return {glm::mix(a.xy, b.xy, place - double(i)), glm::mix(a.height, b.height, place - double(i))};
}

double Way::speedAt(double s) const
{
    return samples[static_cast<std::size_t>(std::clamp(s / spacing() + 0.5, 0.0, double(samples.size() - 1)))].speed;
}

Ways::Ways(const Town& town) : m_all(traceWays(town))
{
    m_laneCount = static_cast<int>(std::ranges::count_if(m_all, &Way::isLane));
    addConflicts(m_all, town.traffic);
    index();
    addHolds(town);
    findCircuits();
}

void Ways::index()
{
    for (int way = 0; way < size(); ++way) {
        for (int i = 0; i + 1 < std::ssize(m_all[way].samples); ++i) {
            const glm::ivec2 cell = wayCell(m_all[way].samples[i].point.xy);
            m_cells[hashOf(cell.x, cell.y)].emplace_back(way, i);
        }
    }
}

std::vector<Spot> Ways::near(const Vec2& xy) const
{
    std::vector<Spot> spots;
    const glm::ivec2 first = wayCell(xy - reach);
    for (const glm::ivec2& step : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const auto cell = m_cells.find(hashOf(first.x + step.x, first.y + step.y));
        if (cell == m_cells.end())
            continue;
        for (const auto& [way, sample] : cell->second) {
            auto known = std::ranges::lower_bound(spots, way, {}, &Spot::way);
            if (known == spots.end() || known->way != way)
                known = spots.insert(known, {way});
            consider(*known, m_all[way], way, sample, xy);
        }
    }
    std::erase_if(spots, [](const Spot& spot) { return spot.gap > reach; });
    return spots;
}

Spot Ways::nearestLane(const Vec2& xy) const
{
    Spot best;
    for (int lane = 0; lane < m_laneCount; ++lane) {
        const Way& way = m_all[lane];
        const bool mayBeNearer = glm::distance(way.samples.front().point.xy, xy) < best.gap + way.length;
        for (int i = 0; mayBeNearer && i + 1 < std::ssize(way.samples); ++i)
            consider(best, way, lane, i, xy);
    }
    return best;
}

std::vector<int> Ways::lanesBeside(int lane) const
{
    while (m_all[lane].outer != none)
        lane = m_all[lane].outer;
    std::vector<int> lanes;
    for (; lane != none; lane = m_all[lane].inner)
        lanes.push_back(lane);
    return lanes;
}

void Ways::addHolds(const Town& town)
{
    for (int index = 0; index < std::ssize(town.gates); ++index) {
        const Gate& gate = town.gates[index];
        std::vector<int>& ways = m_through.emplace_back();
        for (const double ahead : {-gate.halfLength, 0.0, gate.halfLength}) {
            for (const double left : {-gate.halfWidth() / 2.0, gate.halfWidth() / 2.0})
                std::ranges::transform(near(gate.pointAt({ahead, left}).xy), std::back_inserter(ways), &Spot::way);
        }
        std::ranges::sort(ways);
        ways.erase(std::ranges::unique(ways).begin(), ways.end());
        const Stance stance = gate.stance();
        const double height = gate.pointAt(Vec2(0.0)).height;
        std::erase_if(ways, [&](int each) {
            constexpr double step = 0.25;
            Way& way = m_all[each];
            const std::size_t before = way.holds.size();
            for (double s = 0.0; s <= way.length;) {
                const MapPoint point = way.pointAt(s);
                const Vec2 outside = glm::abs(stance.toLocal(point.xy)) - Vec2(gate.halfLength, gate.halfWidth());
                if (std::max(outside.x, outside.y) <= 0.0 && std::abs(point.height - height) < 3.0) {
                    if (way.holds.size() == before || way.holds.back().part.high < s - 1.0)
                        way.holds.push_back({index, {s, s}});
                    way.holds.back().part.high = s;
                }
                s += std::max({step, outside.x, outside.y});
            }
            return way.holds.size() == before;
        });
    }
}

/// Strongly connected components, by Kosaraju's method.
void Ways::findCircuits()
{
    Arrows forward(m_laneCount);
    Arrows backward(m_laneCount);
    for (int lane = 0; lane < m_laneCount; ++lane) {
        forward[lane] = lanesBeside(lane);
        for (const int exit : m_all[lane].exits)
            forward[lane].push_back(m_all[exit].to);
        for (const int next : forward[lane])
            backward[next].push_back(lane);
    }
    std::vector<int> order;
    std::vector<bool> isSeen(m_laneCount);
    for (int lane = 0; lane < m_laneCount; ++lane) {
        if (!isSeen[lane])
            explore(forward, lane, isSeen, order);
    }
    isSeen.assign(m_laneCount, false);
    for (auto first = order.rbegin(); first != order.rend(); ++first) {
        std::vector<int> members;
        if (!isSeen[*first])
            explore(backward, *first, isSeen, members);
        for (const int lane : members)
            m_all[lane].circuit = *first;
    }
    // A car must not depend on a change of lanes to stay in its circuit.
    while (!order.empty()) {
        Way& lane = m_all[order.back()];
        const std::vector<int>& earlier = backward[order.back()];
        order.pop_back();
        if (lane.circuit != none && std::ranges::none_of(lane.exits, [&](int exit) {
                return m_all[m_all[exit].to].circuit == lane.circuit;
            })) {
            lane.circuit = none;
            order.insert(order.end(), earlier.begin(), earlier.end());
        }
    }
}

} // namespace ww::road
