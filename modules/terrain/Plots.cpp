#include "terrain/Plots.h"

#include "core/Hash.h"

#include <algorithm>

namespace ww {
namespace {

glm::ivec2 plotCellOf(const Vec2& xy)
{
    constexpr double cellSize = 64.0;
    return glm::floor(xy / cellSize);
}

bool isNearOutline(std::span<const Vec2> outline, const Vec2& xy, double margin)
{
    for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++) {
        if (glm::distance(xy, glm::mix(outline[j], outline[i], closestOnSegment(xy, outline[j], outline[i]))) < margin)
            return true;
    }
    return false;
}

} // namespace

bool encloses(std::span<const Vec2> outline, const Vec2& xy)
{
    bool isInside = false;
    for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++) {
        const Vec2& a = outline[j];
        const Vec2& b = outline[i];
        if ((a.y > xy.y) != (b.y > xy.y) && xy.x < a.x + (xy.y - a.y) / (b.y - a.y) * (b.x - a.x))
            isInside = !isInside;
    }
    return isInside;
}

Plots::Plots(std::vector<std::vector<Vec2>> outlines)
{
    for (std::vector<Vec2>& outline : outlines) {
        if (outline.empty())
            continue;
        Box area;
        Hash hash;
        for (const Vec2& corner : outline) {
            area.include(Vec3(corner, 0.0));
            hash << corner.x << corner.y;
        }
        area = area.grown(maxMargin);
        const glm::ivec2 first = plotCellOf(area.low);
        const glm::ivec2 last = plotCellOf(area.high);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                m_cells[hashOf(x, y)].push_back(m_plots.size());
        }
        m_plots.push_back({std::move(outline), area, hash.value()});
    }
}

bool Plots::covers(const Vec2& xy, double margin) const
{
    if (m_plots.empty())
        return false;
    const glm::ivec2 cell = plotCellOf(xy);
    const auto found = m_cells.find(hashOf(cell.x, cell.y));
    const Box place{Vec3(xy, 0.0), Vec3(xy, 0.0)};
    return found != m_cells.end() && std::ranges::any_of(found->second, [&](std::size_t index) {
               const Plot& plot = m_plots[index];
               return plot.area.touches(place)
                      && (encloses(plot.outline, xy) || isNearOutline(plot.outline, xy, std::min(margin, maxMargin)));
           });
}

std::uint64_t Plots::signature(const Box& area) const
{
    // A sum, so that their order does not count.
    std::uint64_t sum = 0;
    for (const Plot& plot : m_plots)
        sum += plot.area.touches(area) ? plot.signature : 0U;
    return sum;
}

} // namespace ww
