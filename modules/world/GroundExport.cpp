#include "world/GroundExport.h"

#include "geo/Conversion.h"

namespace ww {
namespace {

Status writeGround(const Export& out, std::optional<double> cellSize)
{
    constexpr double mostCells = 16'384.0;
    const Ground& ground = out.ground;
    Box area = ground.graph().extent();
    if (area.isEmpty())
        area = out.bounds.isEmpty() ? Box{Vec3(-2000.0), Vec3(2000.0)} : out.bounds.grown(1000.0);
    const Vec2 span(area.high - area.low);
    const double cell = cellSize.value_or(std::ceil(std::max(span.x, span.y) / 2046.0));
    const Vec2 first(std::floor(area.low.x / cell) * cell, std::ceil(area.high.y / cell) * cell);
    const Vec2 size = glm::ceil(Vec2(area.high.x - first.x, first.y - area.low.y) / cell) + 1.0;
    if (size.x > mostCells || size.y > mostCells)
        return Problem{Tr::tr("That would be more than %1 cells a side.").arg(mostCells),
                       Tr::tr("Choose larger cells.")};

    const std::optional<LonLat> origin = mapOrigin(out.document);
    const Placement placement{
        origin ? mapCrs(*origin) : QString(), first + Vec2(-cell, cell) / 2.0, {cell, 0.0, 0.0, -cell}};
    return writeHeights(
        out.files.pathFor(out.name()), placement, size, ground.graph().credits().join("; "),
        [&](int row, std::span<float> heights) {
            std::vector<Vec2> places(heights.size());
            for (std::size_t column = 0; column < places.size(); ++column)
                places[column] = first + Vec2(column, -row) * cell;
            std::ranges::transform(ground.sample(places), heights.begin(),
                                   [](const GroundSample& sample) { return static_cast<float>(sample.height); });
        },
        out.progress);
}

struct GroundExporter final : Exporter {
    GroundExporter()
        : Exporter({"geotiff",
                    Tr::tr("Ground as GeoTIFF"),
                    Tr::tr("The heights of the finished ground, with its cuttings and embankments, for a GIS."),
                    Tr::tr("Meshes and maps"),
                    {},
                    {},
                    "terrain"},
                   {.suffix = "tif"})
    {}

    Field<std::optional<double>> cell = optionalNumber({.key = "cell",
                                                        .label = Tr::tr("Cell size"),
                                                        .help = Tr::tr("How far apart the heights are."),
                                                        .unit = Unit::Metre,
                                                        .range = {0.1, 10'000},
                                                        .unsetLabel = Tr::tr("So that there are at most 2048 a side")});

    Status write(const Export& out) const override
    {
        return out.step(Tr::tr("Sampling the ground"), [&] { return writeGround(out, out.options.get(cell)); });
    }
};

} // namespace

const Exporter& groundExporter()
{
    static const GroundExporter exporter;
    return exporter;
}

} // namespace ww
