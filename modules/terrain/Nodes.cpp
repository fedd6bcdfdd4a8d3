#include "terrain/Nodes.h"

#include "geo/Elevation.h"
#include "terrain/nodes/Operations.h"
#include "terrain/planets/GlobalGround.h"
#include "terrain/planets/PlanetTypes.h"

namespace ww {
namespace {

Result<RasterPtr> rasterOf(const NodeSource& source, const QString& file)
{
    if (!source.document.assets().contains(file))
        return Problem{Tr::tr("It has no file, so it gives level ground."), Tr::tr("Import one.")};
    Result<RasterPtr> raster = Raster::open(source.document.assets()[file].path);
    if (!raster)
        return Problem{file + ": " + raster.problem().cause, raster.problem().mend};
    return raster;
}

} // namespace

Result<OperationPtr> NoiseType::compile(const NodeSource& source) const
{
    const Fractal fractal{shape,
                          1.0 / source[featureSize],
                          source[lacunarity],
                          roughness ? source[*roughness] : 0.0,
                          source[detail],
                          source[seed]};
    return OperationPtr(operation(
        [fractal, scale = source[height]](const Places& places, Inputs& /*inputs*/, std::span<double> values) {
            fractal.sample(places.world, values);
            for (double& value : values)
                value *= scale;
        }));
}

Result<OperationPtr> ElevationFileType::compile(const NodeSource& source) const
{
    const Result<RasterPtr> raster = rasterOf(source, source[file]);
    if (const Sphere* sphere = source.inputs.surface().sphere();
        sphere && raster && coversGlobe((*raster)->placement(), (*raster)->size()))
        return globalGround(*raster, sphere->radius());
    const Result<Layout> layout =
        raster ? Layout::onEarth((*raster)->placement(), (*raster)->size(), mapOrigin(source.document))
               : raster.problem();
    if (!layout)
        return layout.problem();
    const std::shared_ptr<Operation> made = operation(
        [placed = Elevation(*raster, *layout)](const Places& places, Inputs& /*inputs*/, std::span<double> values) {
            placed.sample(places.map, places.spacing, values);
        });
    made->extent = layout->extent();
    return OperationPtr(made);
}

Result<OperationPtr> HeightmapType::compile(const NodeSource& source) const
{
    const Result<RasterPtr> raster = rasterOf(source, source[file]);
    if (!raster)
        return raster.problem();
    const Elevation placed(*raster, Layout::spread((*raster)->size(), {source[x], source[y]}, source[size]));
    const std::shared_ptr<Operation> made =
        operation([placed, low = source[black], high = source[white]](const Places& places, Inputs& /*inputs*/,
                                                                      std::span<double> values) {
            placed.sample(places.map, places.spacing, values);
            for (double& value : values)
                value = low + (high - low) * value;
        });
    made->extent = placed.extent();
    return OperationPtr(made);
}

QList<const ObjectType*> Nodes::all() const
{
    using Types = QList<const ObjectType*>;
    const PlanetTypes& planets = planetTypes();
    return Types{&perlin, &billow, &ridged} + patternNodes()
           + Types{&planets.continents, &planets.craters, &planets.warmth, &planets.rain}
           + Types{&elevationFile, &heightmap} + shapeNodes() + combineNodes() + moveNodes() + maskNodes()
           + erosionNodes() + Types{&groupUse, &groupInput, &group, &output, &frame};
}

const Nodes& nodes()
{
    static const Nodes types;
    return types;
}

} // namespace ww
