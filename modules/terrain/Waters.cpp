#include "terrain/Waters.h"

#include "core/Hash.h"

namespace ww {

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
                Tr::tr("“%1” runs over its shore, and is cut off at its reach.").arg(object.title()),
                Tr::tr("Make it shallower, move it to a hollow, or give it more reach."), type.depth.index));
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
    level = heights[middle] + depth;

    isWet.assign(places.size(), false);
    std::vector<bool> isSeen(places.size());
    for (std::vector<int> waiting{middle}; !waiting.empty();) {
        const int cell = waiting.back();
        waiting.pop_back();
        if (isSeen[cell] || heights[cell] >= level)
            continue;
        isSeen[cell] = true;
        if (std::min(cell % side, cell / side) == 0 || std::max(cell % side, cell / side) == side - 1) {
            overflows = true;
            continue;
        }
        for (const int step : {0, 1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side})
            isWet[cell + step] = true;
        waiting.insert(waiting.end(), {cell + 1, cell - 1, cell + side, cell - side});
    }
}

double Waters::levelAt(const Vec2& xy) const
{
    double level = m_seaLevel;
    for (const Lake& lake : m_lakes) {
        if (!lake.area.touches({Vec3(xy, 0.0), Vec3(xy, 0.0)}))
            continue;
        const glm::ivec2 cell =
            glm::round((xy - Vec2(lake.area.low)) / Vec2(lake.area.high - lake.area.low) * double(Lake::side - 1));
        if (lake.isWet[cell.y * Lake::side + cell.x])
            level = std::max(level, lake.level);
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
