#include "world/GroundExport.h"

#include "geo/Conversion.h"

namespace ww {

Status exportGround(const World& world, const QString& path, std::optional<double> cellSize, const Progress& progress)
{
    constexpr double mostCells = 16'384.0;
    if (hasErrors(world.problems()))
        return world.problems().first();
    const Ground& ground = *world.ground();
    Box area = ground.graph().extent();
    if (area.isEmpty())
        area = world.bounds().isEmpty() ? Box{Vec3(-2000.0), Vec3(2000.0)} : world.bounds().grown(1000.0);
    const Vec2 span(area.high - area.low);
    const double cell = cellSize.value_or(std::ceil(std::max(span.x, span.y) / 2046.0));
    const Vec2 first(std::floor(area.low.x / cell) * cell, std::ceil(area.high.y / cell) * cell);
    const Vec2 size = glm::ceil(Vec2(area.high.x - first.x, first.y - area.low.y) / cell) + 1.0;
    if (size.x > mostCells || size.y > mostCells)
        return Problem{Tr::tr("That would be more than %1 cells a side.").arg(mostCells),
                       Tr::tr("Choose larger cells.")};

    const std::optional<LonLat> origin = mapOrigin(world.document());
    const Placement placement{
        origin ? mapCrs(*origin) : QString(), first + Vec2(-cell, cell) / 2.0, {cell, 0.0, 0.0, -cell}};
    return writeHeights(
        path, placement, size, ground.graph().credits().join("; "),
        [&](int row, std::span<float> heights) {
            std::vector<Vec2> places(heights.size());
            for (std::size_t column = 0; column < places.size(); ++column)
                places[column] = first + Vec2(column, -row) * cell;
            std::ranges::transform(ground.sample(places), heights.begin(),
                                   [](const GroundSample& sample) { return static_cast<float>(sample.height); });
        },
        progress);
}

} // namespace ww
