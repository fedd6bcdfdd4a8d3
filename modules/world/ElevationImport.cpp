#include "world/ElevationImport.h"

#include "extension/Adoption.h"
#include "geo/Conversion.h"
#include "terrain/Nodes.h"
#include "terrain/planets/GlobalGround.h"
#include "terrain/planets/Recipe.h"
#include "world/Scenarios.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ww {
namespace {

bool covers(const Converted& heights, const LonLat& place)
{
    const Placement& placement = heights.placement;
    const Result<Projection> toFile = Projection::between(lonLatCrs, placement.crs);
    const std::optional<Vec2> inFile = toFile ? toFile->forward({place.longitude, place.latitude}) : std::nullopt;
    const Vec2 cell = glm::inverse(placement.axes) * (inFile.value_or(Vec2(1e12)) - placement.corner);
    return glm::clamp(cell, Vec2(0.0), Vec2(heights.size)) == cell;
}

Result<Object> placedNode(const Converted& heights, const Import& import, const QString& name)
{
    const Result<LonLat> centre = heights.placement.lonLatAt(Vec2(heights.size) / 2.0);
    if (!centre)
        return centre.problem();
    Document& document = import.document;
    if (coversGlobe(heights.placement, heights.size)) {
        if (!surfaceOf(document)->sphere())
            usePlanet(document, Recipe::of(PlanetKind::Earth, 0), mapOrigin(document).value_or(LonLat{10.0, 46.0}));
        document.put(
            document.scenario().set(scenarioType().radius, fromSi(ScenarioType::earthRadius, Unit::Kilometre)));
    } else if (const std::optional<LonLat> origin = mapOrigin(document); !origin || !covers(heights, *origin)) {
        if (origin)
            import.warnings << asWarning(
                {Tr::tr("The file lies elsewhere than the scenario did, so the scenario has moved to it."),
                 Tr::tr("Check what was already placed."),
                 {import.paths.first()}});
        setMapOrigin(document, *centre);
    }
    return document.create(nodes().elevationFile, name);
}

Result<Object> pictureNode(const Import& import, const QString& name)
{
    const HeightmapType& type = nodes().heightmap;
    Object node = import.document.create(type, name);
    const auto take = [&](Field<double> field, const QString& text, const QString& option,
                          const QString& mend) -> Status {
        const Result<Value> value = type.property(field.index).parse(text);
        if (!value)
            return Problem{.cause = import.options.value(option).isEmpty()
                                        ? Tr::tr("A picture does not say how large its ground is.")
                                        : value.problem().cause,
                           .mend = mend,
                           .option = option};
        node.setValue(field.index, *value);
        return {};
    };
    static const QRegularExpression between(R"(\s*;\s*|\s+to\s+|\s*,\s*)");
    const QString heights = import.options.value("heights");
    const QStringList range = heights.contains(';') ? heights.split(';') : heights.split(between);
    const QString rangeMend = Tr::tr("Give the heights of black and of white in metres, such as “0 to 800”.");
    for (const Status& taken :
         {take(type.size, import.options.value("size"), "size", Tr::tr("Give its width in metres.")),
          take(type.black, range.size() == 2 ? range[0] : heights + '?', "heights", rangeMend),
          take(type.white, range.value(1), "heights", rangeMend)}) {
        if (!taken)
            return taken.problem();
    }
    return node;
}

/// Puts the node under everything else on the canvas, one column before the output, and wires it to that.
void connectToOutput(Document& document, Object node)
{
    const OutputType& outputType = nodes().output;
    const GraphItemType& type = *node.typeAs<GraphItemType>();
    Object output = document.ofType(outputType).value(0, document.create(outputType));
    const double x = output.get(outputType.canvasX) - 260.0;
    double y = output.get(outputType.canvasY);
    // Nobody misses the hills that a new scenario starts with.
    if (const QString old = output.get(outputType.ground);
        document.find(old) == firstHills(old) && document.ofFamily(NodeType::nodeFamily).size() == 1)
        document.remove({old});
    for (const Object& other : document.ofFamily(NodeType::nodeFamily)) {
        const auto* otherType = other.typeAs<GraphItemType>();
        if (std::abs(other.get(otherType->canvasX) - x) < 220.0)
            y = std::max(y, other.get(otherType->canvasY) + 170.0);
    }
    document.put(node.set(type.canvasX, x).set(type.canvasY, y));
    document.put(output.set(outputType.ground, node.id()));
}

Result<Converted> convertOne(const Import& import, const QString& path, const QString& target)
{
    const ConversionOptions options{import.options.value("crs"), import.options.value("height-unit"),
                                    import.options.value("encoding"), import.options.value("tile"),
                                    import.options.contains("size")};
    Result<Converted> converted = convertHeights(path, options, target, import.progress);
    if (converted && import.paths.size() > 1 && (converted->isPicture() || !options.tile.isEmpty()))
        converted = Problem{Tr::tr("Only files that say where they lie can be joined."),
                            Tr::tr("Import it by itself. Tiles of a web map can also be named as in 11_385_803.png.")};
    if (!converted) {
        Problem problem = converted.problem();
        problem.place.file = path;
        return problem;
    }
    if (converted->voids > 0)
        converted->warnings << asWarning({Tr::tr("Cells without a height were filled from around them (%1 of %2).")
                                              .arg(converted->voids)
                                              .arg(qint64(converted->size.x) * converted->size.y)});
    for (Problem warning : std::as_const(converted->warnings)) {
        warning.place.file = path;
        import.warnings << warning;
    }
    return converted;
}

Status importElevation(const Import& import)
{
    const QTemporaryDir folder;
    const QString name = QFileInfo(import.paths.first()).completeBaseName();
    const QString whole = folder.filePath(name + ".tif");
    QStringList parts;
    QStringList credits;
    Result<Converted> heights;
    for (const QString& path : import.paths) {
        parts << (import.paths.size() == 1 ? whole : whole + QString::number(parts.size()));
        if (heights = convertOne(import, path, parts.last()); !heights)
            return heights.problem();
        credits << heights->credit;
    }
    if (parts.size() > 1)
        heights = mosaic(parts, whole, import.progress);
    if (!heights)
        return heights.problem();

    Result<Object> node = heights->isPicture() ? pictureNode(import, name) : placedNode(*heights, import, name);
    const Result<QString> asset = node ? adoptFile(import.document, whole) : node.problem();
    if (!asset)
        return asset.problem();
    const Object output = import.document.ofType(nodes().output).value(0);
    if (const Object old = output ? import.document.find(output.get(nodes().output.ground)) : Object();
        old.typeAs<FileNodeType>())
        import.warnings << asWarning({Tr::tr("“%1” is the ground now, instead of “%2”.").arg(name, old.title()),
                                      Tr::tr("To join files, import them together."),
                                      {import.paths.first()}});
    credits.removeAll(QString());
    credits.removeDuplicates();
    const FileNodeType& type = *node->typeAs<FileNodeType>();
    connectToOutput(import.document,
                    node->set(type.file, *asset).set(type.credit, import.options.value("credit", credits.join("; "))));
    return {};
}

} // namespace

Importer elevationImporter()
{
    const QList<ImportOption> options{
        {"crs", Tr::tr("The coordinate system, such as EPSG:32632, of a file that names none or the wrong one")},
        {"height-unit",
         Tr::tr("The unit of the heights"),
         {{"m", Tr::tr("Metres")}, {"ft", Tr::tr("Feet")}, {"us-ft", Tr::tr("US survey feet")}}},
        {"encoding",
         Tr::tr("How a web map’s tile holds heights in its colours"),
         {{"terrarium", "Terrarium"}, {"mapbox", "Mapbox Terrain-RGB"}}},
        {"tile", Tr::tr("The tile’s numbers, as Z/X/Y, unless its name ends in them")},
        {"size", Tr::tr("The width of a grey picture’s ground, in metres")},
        {"heights", Tr::tr("The heights of a grey picture’s black and white, as MIN,MAX")},
        {"credit", Tr::tr("Who made the data; every view of it shows this line")},
    };
    return {Tr::tr("Elevation files and heightmaps"),
            {"*.tif", "*.tiff", "*.dem", "*.dt0", "*.dt1", "*.dt2", "*.hgt", "*.asc", "*.xyz", "*.bil", "*.flt",
             "*.grd", "*.bt", "*.sdat", "*.img", "*.hf2", "*.sigdem", "*.png"},
            options,
            isHeightsFile,
            importElevation};
}

} // namespace ww
