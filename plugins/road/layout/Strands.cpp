#include "road/layout/Strands.h"

#include <deque>

namespace ww::road {
namespace {

/// A shorter lane cannot hold a car that waits.
constexpr double leastLane = 8.0;
constexpr double longestPassage = 400.0;

using Strand = Way::Strand;

void addSpeeds(Way& way)
{
    constexpr double sideways = 2.3;
    constexpr double braking = 1.4;
    double after = 100.0;
    for (auto i = std::ssize(way.samples) - 1; i >= 0; --i) {
        const double s = double(i) * way.spacing();
        const double curvature = std::abs(angleBetween(way.directionAt(s - 1.5), way.directionAt(s + 1.5))) / 3.0;
        after = way.samples[i].speed = std::min(std::sqrt(after * after + 2.0 * braking * way.spacing()),
                                                std::max(std::sqrt(sideways / std::max(curvature, 1e-4)), 2.5));
    }
}

Way wayThrough(std::vector<MapPoint> points)
{
    constexpr double spacing = 1.5;
    std::vector<double> distances(points.size());
    for (std::size_t i = 1; i < points.size(); ++i)
        distances[i] = distances[i - 1] + glm::distance(points[i - 1].xy, points[i].xy);
    Way way{.length = std::max(distances.back(), 0.01)};
    const int steps = 1 + static_cast<int>(way.length / spacing);
    std::size_t next = 1;
    for (int i = 0; i <= steps; ++i) {
        const double s = way.length * i / steps;
        while (next + 1 < points.size() && distances[next] < s)
            ++next;
        const double share =
            std::min((s - distances[next - 1]) / std::max(distances[next] - distances[next - 1], 1e-9), 1.0);
        way.samples.push_back({{glm::mix(points[next - 1].xy, points[next].xy, share),
                                glm::mix(points[next - 1].height, points[next].height, share)}});
    }
    addSpeeds(way);
    return way;
}

class WayTracer
{
public:
    explicit WayTracer(const Town& town) : m_town(town) {}

    std::vector<Way> trace()
    {
        for (int road = 0; road < std::ssize(m_town.roads); ++road) {
            for (int section = 0; section < std::ssize(m_town.roads[road].sections); ++section) {
                for (const Lane& lane : m_town.roads[road].sections[section].lanes) {
                    if (lane.use == Lane::Use::Driving)
                        addStrand({road, section, lane.id});
                }
            }
        }
        for (const auto& [strand, index] : m_lanes)
            addPassagesFrom(strand, index);
        for (const auto& [strand, index] : m_lanes)
            describeLane(strand, m_ways[index]);
        return std::move(m_ways);
    }

private:
    [[nodiscard]] End exitOf(const Strand& strand) const
    {
        return m_town.roads[strand.road].isForward(strand.lane) ? End::Finish : End::Start;
    }

    void addStrand(const Strand& strand)
    {
        const Road& road = m_town.roads[strand.road];
        const Range extent = road.extentOf(strand.section);
        const int steps = 1 + static_cast<int>((extent.high - extent.low) / 1.5);
        std::vector<MapPoint>& points = m_points[strand];
        for (int i = 0; i <= steps; ++i) {
            const double s =
                glm::mix(extent.low, extent.high, double(exitOf(strand) == End::Finish ? i : steps - i) / steps);
            const Range edges = road.edgesOf(strand.section, strand.lane, s);
            points.push_back(road.pointAt(s, (edges.low + edges.high) / 2.0));
        }
        if (road.junction != none || road.isRing || extent.high - extent.low < leastLane)
            return;
        m_lanes[strand] = static_cast<int>(m_ways.size());
        Way& way = m_ways.emplace_back(wayThrough(points));
        const Range edges = road.edgesOf(strand.section, strand.lane, (extent.low + extent.high) / 2.0);
        way.width = edges.high - edges.low;
        way.limit = road.limitOf(*road.sections[strand.section].find(strand.lane), (extent.low + extent.high) / 2.0);
        way.road = strand.road;
        way.strand = strand;
    }

    [[nodiscard]] int laneAt(const Strand& strand) const
    {
        return m_lanes.contains(strand) ? m_lanes.at(strand) : none;
    }

    void describeLane(const Strand& strand, Way& way)
    {
        const Road& road = m_town.roads[strand.road];
        const LaneSection& section = road.sections[strand.section];
        const int outwards = strand.lane > 0 ? 1 : -1;
        way.inner = laneAt({strand.road, strand.section, strand.lane - outwards});
        way.outer = laneAt({strand.road, strand.section, strand.lane + outwards});
        way.mayBeMet = strand.lane == outwards && section.centre != Marking::Solid
                       && m_points.contains({strand.road, strand.section, -outwards});
        way.approach.sign = Sign::Priority;
        way.junction =
            std::cmp_equal(road.sectionAt(exitOf(strand)), strand.section) ? road.link(exitOf(strand)).junction : none;
        for (const Junction::Approach& approach :
             way.junction == none ? std::span<const Junction::Approach>() : m_town.junctions[way.junction].approaches) {
            if (approach.road == strand.road && approach.end == exitOf(strand))
                way.approach = approach;
        }
        const int arms = way.junction == none ? 0 : static_cast<int>(m_town.junctions[way.junction].connections.size());
        for (const int exit : way.exits)
            m_ways[exit].isChoice = arms > 2 && m_town.junctions[way.junction].approaches.size() + way.exits.size() > 3;
    }

    [[nodiscard]] std::vector<Strand> after(const Strand& strand) const
    {
        const Road& road = m_town.roads[strand.road];
        const End end = exitOf(strand);
        const int linked = road.sections[strand.section].find(strand.lane)->links.at(static_cast<std::size_t>(end));
        const auto entering = [&](int other, End at, int lane) {
            // A file may link a lane to one that comes the other way.
            const bool leadsAway = m_town.roads[other].isForward(lane) == (at == End::Start);
            return Strand{other, static_cast<int>(m_town.roads[other].sectionAt(at)), leadsAway ? lane : 0};
        };
        std::vector<Strand> next;
        const Link& link = road.link(end);
        if (std::cmp_not_equal(road.sectionAt(end), strand.section))
            next.push_back(
                {strand.road, strand.section + (end == End::Finish ? 1 : -1), linked * strand.lane > 0 ? linked : 0});
        else if (link.road != none)
            next.push_back(entering(link.road, link.end, linked));
        else if (link.junction != none) {
            for (const Junction::Connection& connection : m_town.junctions[link.junction].connections) {
                for (const auto& [from, to] : connection.lanes) {
                    if (connection.incoming == strand.road && from == strand.lane)
                        next.push_back(entering(connection.connecting, connection.end, to));
                }
            }
        }
        std::erase_if(next, [this](const Strand& each) { return !m_points.contains(each); });
        return next;
    }

    /// Breadth first, so that each lane is reached by the fewest roads.
    void addPassagesFrom(const Strand& start, int from)
    {
        struct Trail {
            Strand last;
            std::vector<MapPoint> points;
            int ringExits = 0;
        };
        std::deque<Trail> trails{{start, {m_points.at(start).back()}}};
        std::vector<Strand> seen;
        for (; !trails.empty(); trails.pop_front()) {
            const std::vector<Strand> options = after(trails.front().last);
            for (const Strand& next : options) {
                Trail trail = trails.front();
                if (std::ranges::count(seen, next) > 0 || double(trail.points.size()) > longestPassage)
                    continue;
                seen.push_back(next);
                trail.ringExits += int(m_town.roads[trail.last.road].isRing && options.size() > 1);
                trail.last = next;
                const std::vector<MapPoint>& more = m_points.at(next);
                trail.points.insert(trail.points.end(), more.begin(),
                                    laneAt(next) == none ? more.end() : more.begin() + 1);
                if (laneAt(next) == none)
                    trails.push_back(std::move(trail));
                else
                    addPassage(wayThrough(std::move(trail.points)), from, laneAt(next), trail.ringExits);
            }
        }
    }

    void addPassage(Way passage, int from, int to, int ringExit)
    {
        passage.from = from;
        passage.to = to;
        passage.road = m_ways[to].road;
        passage.width = m_ways[to].width;
        passage.limit = std::max(m_ways[from].limit, m_ways[to].limit);
        passage.ringExit = ringExit;
        passage.turn = angleBetween(m_ways[from].directionAt(m_ways[from].length), m_ways[to].directionAt(0.0));
        m_ways[from].exits.push_back(static_cast<int>(m_ways.size()));
        m_ways.push_back(std::move(passage));
    }

    const Town& m_town;
    std::map<Strand, std::vector<MapPoint>> m_points; ///< In the order of travel.
    std::map<Strand, int> m_lanes;
    std::vector<Way> m_ways;
};

} // namespace

std::vector<Way> traceWays(const Town& town)
{
    return WayTracer(town).trace();
}

} // namespace ww::road
