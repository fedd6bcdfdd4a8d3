#include "terrain/Corridors.h"

#include "core/Hash.h"

#include <algorithm>

namespace ww {
namespace {

constexpr double indexCellSize = 48.0;
constexpr double sideSlope = 1.0 / 1.6;

glm::ivec2 indexCell(const Vec2& xy)
{
    return glm::floor(xy / indexCellSize);
}

} // namespace

Corridors::Corridors(const std::vector<Corridor>& corridors)
{
    for (const Corridor& corridor : corridors) {
        for (std::size_t i = 1; i < corridor.centre.size(); ++i) {
            const MapPoint& from = corridor.centre[i - 1];
            const MapPoint& to = corridor.centre[i];
            const double reach = std::min(30.0 + 2.5 * std::abs(to.height - corridor.natural[i]), 300.0);
            const Box area = Box{Vec3(glm::min(from.xy, to.xy), 0.0), Vec3(glm::max(from.xy, to.xy), 0.0)}.grown(
                corridor.halfWidth + maxWidening + reach);
            m_area.include(area);
            m_pieces.push_back({from, to, corridor.halfWidth, reach, corridor.fills, corridor.isBare, area,
                                hashOf(from.xy.x, from.xy.y, from.height, to.xy.x, to.xy.y, to.height,
                                       corridor.halfWidth, reach, corridor.fills)});
            const glm::ivec2 first = indexCell(area.low);
            const glm::ivec2 last = indexCell(area.high);
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x)
                    m_cells[hashOf(x, y)].push_back(static_cast<std::uint32_t>(m_pieces.size() - 1));
            }
        }
    }
}

GroundSample Corridors::apply(const Vec2& xy, double naturalHeight, double widening) const
{
    const glm::ivec2 cell = indexCell(xy);
    const auto near = m_cells.find(hashOf(cell.x, cell.y));
    if (near == m_cells.end())
        return {naturalHeight};

    double lowest = -infinity;
    double highest = infinity;
    double clearance = infinity;
    double bedClearance = infinity;
    double nearestBed = naturalHeight;
    for (const std::uint32_t index : near->second) {
        const Piece& piece = m_pieces[index];
        const double t = closestOnSegment(xy, piece.from.xy, piece.to.xy);
        const double outside = glm::distance(xy, glm::mix(piece.from.xy, piece.to.xy, t)) - piece.halfWidth;
        const double bed = glm::mix(piece.from.height, piece.to.height, t);
        clearance = std::min(clearance, outside);
        if (piece.fills && piece.isBare && outside < bedClearance) {
            bedClearance = outside;
            nearestBed = bed;
        }
        const double run = std::max(outside - std::min(widening, maxWidening), 0.0);
        if (const double used = run / piece.reach; used < 1.0) {
            // The slope steepens without limit towards its reach, so it meets even a hillside that is steeper than it.
            const double rise = run * sideSlope / (1.0 - used * used * used * used);
            lowest = piece.fills ? std::max(lowest, bed - rise) : lowest;
            highest = std::min(highest, bed + rise);
        }
    }
    const double sloped = std::min(std::max(naturalHeight, lowest), highest);
    // On a gradient the neighbouring pieces disagree a little, so on the bed itself the nearest one decides.
    const double height = glm::mix(nearestBed, sloped, std::clamp(bedClearance, 0.0, 1.0));
    return {height, std::abs(height - naturalHeight), clearance, bedClearance, nearestBed};
}

std::uint64_t Corridors::signature(const Box& area) const
{
    Hash hash;
    for (const Piece& piece : m_pieces) {
        if (piece.area.touches(area))
            hash << piece.signature;
    }
    return hash.value();
}

} // namespace ww
