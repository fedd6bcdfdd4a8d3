#include "terrain/Waters.h"

#include "core/Hash.h"

#include <numbers>
#include <queue>

namespace ww {
namespace {

/// Water that is this far under its lake is none. No beach or bank minds it.
constexpr double deepestDrop = 6.0;

} // namespace

Waters::Waters(const Document& document, const Relief& relief, const Waters* previous)
{
    if (const Object output = document.ofType(nodes().output).value(0))
        m_seaLevel = output.get(nodes().output.seaLevel).value_or(-infinity);
    const LakeType& type = groundTypes().lake;
    for (const Object& object : document.ofType(type)) {
        const Vec3 middle(type.position(object), 0.0);
        Lake lake{Box{middle, middle}.grown(object.get(type.reach))};
        lake.signature =
            hashOf(middle.x, middle.y, object.get(type.reach), object.get(type.depth), relief.signature(lake.area));
        const std::span<const Lake> old = previous ? std::span(previous->m_lakes) : std::span<const Lake>();
        if (const auto same = std::ranges::find(old, lake.signature, &Lake::signature); same != old.end())
            lake = *same;
        else
            lake.flood(relief, object.get(type.depth));
        if (lake.overflows)
            m_problems << asWarning(object.problem(
                Tr::tr("“%1” runs over its shore, so it fills only as far as the ground holds it.").arg(object.title()),
                Tr::tr("Move it to the bottom of a hollow, or make it shallower. A large lake needs more reach."),
                type.depth.index));
        m_lakes.push_back(std::move(lake));
    }
}

void Waters::Lake::flood(const Relief& relief, double depth)
{
    constexpr int middle = side * side / 2;
    std::vector<Vec2> places(std::size_t(side) * side);
    for (int i = 0; i < side * side; ++i)
        places[i] = glm::mix(Vec2(area.low), Vec2(area.high), Vec2(glm::ivec2(i % side, i / side)) / double(side - 1));
    std::vector<double> heights(places.size());
    relief.sample(places, heights);
    // Cells come in the order in which rising water would reach them, so it stops where it would run over.
    std::vector<double> reachedAt(places.size(), infinity);
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> waiting;
    level = heights[middle] + depth;
    for (waiting.emplace(heights[middle], middle); !waiting.empty() && waiting.top().first < level;) {
        const auto [height, cell] = waiting.top();
        waiting.pop();
        if (std::min(cell % side, cell / side) == 0 || std::max(cell % side, cell / side) == side - 1) {
            overflows = true;
            level = height;
        } else if (reachedAt[cell] == infinity) {
            reachedAt[cell] = height;
            for (const int next : {cell + 1, cell - 1, cell + side, cell - side})
                waiting.emplace(std::max(height, heights[next]), next);
        }
    }
    drops.assign(places.size(), deepestDrop);
    for (int cell = 0; cell < side * side; ++cell) {
        for (const int step : reachedAt[cell] < level
                                  ? std::vector{0, 1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side}
                                  : std::vector<int>())
            drops[cell + step] = 0.0;
    }
    spreadDrops(heights);
}

void Waters::Lake::spreadDrops(std::span<const double> heights)
{
    constexpr double slope = 0.3;
    const double perCell = slope * (area.high.x - area.low.x) / (side - 1);
    for (const int way : {1, -1}) {
        for (int count = side + 1; count < side * (side - 1) - 1; ++count) {
            const int cell = way > 0 ? count : side * side - 1 - count;
            // Ground under the level that the water does not reach is behind a dam, whose back has to stay dry.
            if (heights[cell] < level && drops[cell] > 0.0)
                drops[cell] = deepestDrop + level - heights[cell];
            if (heights[cell] < level || cell % side == 0 || cell % side == side - 1)
                continue;
            const double straight = std::min(drops[cell - way], drops[cell - way * side]);
            const double across = std::min(drops[cell - way * side - 1], drops[cell - way * side + 1]);
            drops[cell] = std::min({drops[cell], straight + perCell, across + std::numbers::sqrt2 * perCell});
        }
    }
}

double Waters::levelAmongLakes(const Vec2& xy) const
{
    double level = m_seaLevel;
    for (const Lake& lake : m_lakes) {
        if (!lake.area.touches({Vec3(xy, 0.0), Vec3(xy, 0.0)}))
            continue;
        const Vec2 at = (xy - Vec2(lake.area.low)) / Vec2(lake.area.high - lake.area.low) * double(Lake::side - 1);
        const glm::ivec2 cell = glm::min(glm::ivec2(at), Lake::side - 2);
        const auto inRow = [&](int row) {
            return std::lerp(lake.drops[row * Lake::side + cell.x], lake.drops[row * Lake::side + cell.x + 1],
                             at.x - cell.x);
        };
        if (const double drop = std::lerp(inRow(cell.y), inRow(cell.y + 1), at.y - cell.y); drop < deepestDrop)
            level = std::max(level, lake.level - drop);
    }
    return level;
}

std::uint64_t Waters::signature(const Box& area) const
{
    Hash hash;
    hash << m_seaLevel;
    for (const Lake& lake : m_lakes) {
        if (lake.area.touches(area))
            hash << lake.signature;
    }
    return hash.value();
}

} // namespace ww
