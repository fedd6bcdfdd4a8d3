#include "world/ElevationImport.h"

#include "geo/Elevation.h"
#include "terrain/Nodes.h"
#include "world/Imports.h"

#include <QFileInfo>

namespace ww {
namespace {

Status placeMapOn(Raster raster, const Import& import)
{
    const LonLat centre{roundTo(raster.centre.longitude, 1e-6), roundTo(raster.centre.latitude, 1e-6)};
    if (const std::optional<LonLat> origin = mapOrigin(import.document)) {
        if (const Result<Elevation> there = Elevation::place(raster, *origin); there && there->covers(Vec2(0.0)))
            return {};
        import.warnings << asWarning(
            {Tr::tr("The file lies elsewhere than the scenario did, so the scenario has moved to it."),
             Tr::tr("Check what was already placed."),
             {import.path}});
    }
    if (const Result<Elevation> placed = Elevation::place(std::move(raster), centre); !placed)
        return placed.problem();
    import.document.put(import.document.scenario()
                            .set(scenarioType().longitude, centre.longitude)
                            .set(scenarioType().latitude, centre.latitude));
    return {};
}

/// Puts the node under everything else on the canvas, one column before the output, and wires it to that.
void connectToOutput(Document& document, Object node)
{
    const OutputType& outputType = nodes().output;
    const ElevationFileType& type = nodes().elevationFile;
    Object output = document.ofType(outputType).value(0, document.create(outputType));
    const double x = output.get(outputType.canvasX) - 260.0;
    double y = output.get(outputType.canvasY);
    for (const Object& other : document.ofFamily(NodeType::nodeFamily)) {
        const auto* otherType = other.typeAs<GraphItemType>();
        if (std::abs(other.get(otherType->canvasX) - x) < 220.0)
            y = std::max(y, other.get(otherType->canvasY) + 170.0);
    }
    document.put(node.set(type.canvasX, x).set(type.canvasY, y));
    document.put(output.set(outputType.ground, node.id()));
}

Status importElevation(const Import& import)
{
    const ElevationFileType& type = nodes().elevationFile;
    Object node = import.document.create(type, QFileInfo(import.path).completeBaseName());
    node.set(type.crs, import.options.value("crs"));
    if (import.options.contains("height-unit")) {
        const Result<Value> unit = type.property(type.heightUnit.index).parse(import.options["height-unit"]);
        if (!unit)
            return unit.problem();
        node.setValue(type.heightUnit.index, *unit);
    }
    const Result<RasterOptions> options = type.options(node);
    if (!options)
        return options.problem();

    Result<Raster> raster = readGeoTiff(import.path, *options, import.progress);
    if (!raster)
        return raster.problem();
    if (raster->filledVoids > 0)
        import.warnings << asWarning({Tr::tr("Cells without a height were filled from around them (%1 of %2).")
                                          .arg(raster->filledVoids)
                                          .arg(raster->heights.size()),
                                      {},
                                      {import.path}});
    if (Status placed = placeMapOn(std::move(*raster), import); !placed)
        return placed;

    const Result<QString> asset = adoptFile(import.document, import.path);
    if (!asset)
        return asset.problem();
    connectToOutput(import.document, node.set(type.source, *asset));
    return {};
}

} // namespace

Importer elevationImporter()
{
    return {
        Tr::tr("Elevation files (GeoTIFF)"), {"*.tif", "*.tiff", "*.TIF", "*.TIFF"}, looksLikeTiff, importElevation};
}

} // namespace ww
