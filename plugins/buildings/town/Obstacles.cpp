#include "buildings/town/Obstacles.h"

#include "core/Hash.h"
#include "terrain/Plots.h"

#include <algorithm>
#include <array>

namespace ww::buildings {
namespace {

template <typename Visit>
void forCellsOf(const Box& box, Visit visit)
{
    constexpr double cellSize = 32.0;
    const glm::ivec2 first = glm::floor(Vec2(box.low) / cellSize);
    const glm::ivec2 last = glm::floor(Vec2(box.high) / cellSize);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            visit(hashOf(x, y));
    }
}

} // namespace

Ring Strip::between(double nearDepth, double farDepth) const
{
    const Vec2 normal = inward();
    const Vec2 fromStep = fromSide / std::max(glm::dot(fromSide, normal), 0.3);
    const Vec2 toStep = toSide / std::max(glm::dot(toSide, normal), 0.3);
    return {from + fromStep * nearDepth, to + toStep * nearDepth, to + toStep * farDepth, from + fromStep * farDepth};
}

void Obstacles::add(Ring outline, bool isStreet)
{
    const Box bounds = boundsOf(outline);
    const auto enter = [this](std::uint64_t key) {
        if (std::vector<std::size_t>& known = m_cells[key].outlines; known.empty() || known.back() != m_outlines.size())
            known.push_back(m_outlines.size());
    };
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Side side{outline[i], outline[(i + 1) % outline.size()], isStreet};
        const Box box = boundsOf(std::array{side.from, side.to});
        forCellsOf(box, [&](std::uint64_t key) { m_cells[key].sides.push_back(side); });
        // A long street fills little of its box.
        if (isStreet)
            forCellsOf(box.grown(16.0), enter);
    }
    if (!isStreet && !outline.empty())
        forCellsOf(bounds, enter);
    m_outlines.emplace_back(std::move(outline), bounds);
}

bool Obstacles::covers(const Vec2& xy) const
{
    const Box place{Vec3(xy, 0.0), Vec3(xy, 0.0)};
    bool isCovered = false;
    forCellsOf(place, [&](std::uint64_t key) {
        const auto cell = m_cells.find(key);
        isCovered = cell != m_cells.end() && std::ranges::any_of(cell->second.outlines, [&](std::size_t index) {
                        return m_outlines[index].second.touches(place) && encloses(m_outlines[index].first, xy);
                    });
    });
    return isCovered;
}

double Obstacles::depthBefore(const Side& side, const Strip& strip, const Vec2& inward)
{
    constexpr double slack = 0.05;
    Vec2 a = side.from;
    Vec2 b = side.to;
    for (const auto& [corner, normal] :
         {std::pair(strip.from, -leftOf(strip.fromSide)), {strip.to, leftOf(strip.toSide)}, {strip.from, inward}}) {
        const double here = glm::dot(a - corner, normal) - slack;
        const double there = glm::dot(b - corner, normal) - slack;
        if (here <= 0.0 && there <= 0.0)
            return infinity;
        if (here < 0.0 || there < 0.0)
            (here < 0.0 ? a : b) = glm::mix(a, b, here / (here - there));
    }
    const double depth = std::min(glm::dot(a - strip.from, inward), glm::dot(b - strip.from, inward));
    const bool isOpposite = side.isStreet && std::abs(glm::dot(directionOr(side.to - side.from, inward), inward)) < 0.7;
    return isOpposite ? depth / 2.0 : depth;
}

double Obstacles::depthOf(const Strip& strip, double wanted) const
{
    const Vec2 inward = strip.inward();
    double depth = wanted;
    forCellsOf(boundsOf(strip.between(0.0, 2.0 * wanted)), [&](std::uint64_t key) {
        if (const auto cell = m_cells.find(key); cell != m_cells.end()) {
            for (const Side& side : cell->second.sides)
                depth = std::min(depth, depthBefore(side, strip, inward));
        }
    });
    return depth;
}

} // namespace ww::buildings
