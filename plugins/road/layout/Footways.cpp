#include "road/layout/Footways.h"

#include "core/Hash.h"

#include <unordered_map>

namespace ww::road {
namespace {

/// Lamps and signs stand at the kerb, so people keep to the back of a pavement.
constexpr double shareOfWidth = 0.62;
constexpr double narrowest = 0.8;

class FootwayBuilder
{
public:
    /// Its ends join whatever is there already.
    void addLine(const std::vector<MapPoint>& points)
    {
        int last = none;
        for (std::size_t i = 0; i < points.size(); ++i) {
            int step = i == 0 || i + 1 == points.size() ? nearest(points[i].xy, 0.3) : none;
            if (step == none) {
                step = static_cast<int>(steps.size());
                steps.push_back({{points[i].xy, points[i].height + kerbHeight}});
                m_cells[cellOf(points[i].xy, {})].push_back(step);
            }
            link(std::exchange(last, step), step, none);
        }
    }

    [[nodiscard]] int nearest(const Vec2& xy, double reach) const
    {
        int best = none;
        for (int i = 0; i < 9; ++i) {
            const auto cell = m_cells.find(cellOf(xy, {i % 3 - 1, i / 3 - 1}));
            for (const int step : cell == m_cells.end() ? std::span<const int>() : cell->second) {
                if (const double gap = glm::distance(steps[step].point.xy, xy); gap < reach) {
                    reach = gap;
                    best = step;
                }
            }
        }
        return best;
    }

    void link(int one, int other, int gate)
    {
        if (one == none || other == none || one == other)
            return;
        steps[one].links.push_back({other, gate});
        steps[other].links.push_back({one, gate});
    }

    std::vector<Footstep> steps;

private:
    static std::uint64_t cellOf(const Vec2& xy, const glm::ivec2& shift)
    {
        const glm::ivec2 cell = glm::ivec2(glm::floor(xy / 8.0)) + shift;
        return hashOf(cell.x, cell.y);
    }

    std::unordered_map<std::uint64_t, std::vector<int>> m_cells;
};

void addPavements(FootwayBuilder& builder, const Road& road)
{
    for (std::size_t section = 0; section < road.sections.size(); ++section) {
        const Range extent = road.extentOf(section);
        for (const Lane& lane : road.sections[section].lanes) {
            if (lane.use != Lane::Use::Pavement || lane.width.at(0.0) < narrowest)
                continue;
            std::vector<MapPoint> points(2 + static_cast<std::size_t>((extent.high - extent.low) / 5.0));
            for (std::size_t i = 0; i < points.size(); ++i) {
                const double s = glm::mix(extent.low, extent.high, double(i) / double(points.size() - 1));
                const Range edges = road.edgesOf(section, lane.id, s);
                points[i] =
                    road.pointAt(s, glm::mix(edges.low, edges.high, lane.id > 0 ? shareOfWidth : 1.0 - shareOfWidth));
            }
            builder.addLine(points);
        }
    }
}

} // namespace

std::vector<Footstep> footwaysOf(const Town& town)
{
    FootwayBuilder builder;
    for (const Road& road : town.roads)
        addPavements(builder, road);
    for (const Apron& apron : town.aprons) {
        for (const Kerb& kerb : apron.kerbs) {
            std::vector<MapPoint> points;
            for (const Kerb::Point& point : kerb.points) {
                if (point.pavement >= narrowest)
                    points.push_back(point.behind(shareOfWidth * point.pavement));
            }
            builder.addLine(points);
        }
    }
    for (int index = 0; index < std::ssize(town.gates); ++index) {
        const Gate& gate = town.gates[index];
        const auto kerbAt = [&](double side) { return gate.pointAt({0.0, side * (gate.halfWidth() + 0.45)}); };
        const std::array near{builder.nearest(kerbAt(1.0).xy, 6.0), builder.nearest(kerbAt(-1.0).xy, 6.0)};
        if (gate.kind != Gate::Kind::Zebra
            || std::min(gate.street->cross.pavements[0], gate.street->cross.pavements[1]) < narrowest)
            continue;
        const int first = static_cast<int>(builder.steps.size());
        for (const int side : {0, 1}) {
            const MapPoint kerb = kerbAt(1.0 - 2.0 * side);
            builder.steps.push_back({{kerb.xy, kerb.height + kerbHeight}});
            builder.link(near.at(side), first + side, none);
        }
        builder.link(first, first + 1, index);
    }
    return std::move(builder.steps);
}

} // namespace ww::road
