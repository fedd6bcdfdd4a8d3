#include "extension/MapImport.h"

#include "terrain/NodeType.h"

namespace ww {
namespace {

Status importTheme(const Import& import, const QString& path, const MapTheme& theme,
                   const std::function<Status(const Import&, const PlacedMap&)>& read)
{
    Result<MapExtract> extract = readMap(path, theme.key, theme.values, theme.mostWays, import.progress);
    if (!extract)
        return extract.problem();
    if (extract->ways.size() > theme.mostWays)
        import.warnings << asWarning(
            {Tr::tr("The map has more than %L1 ways tagged “%2”, so all of those are left out.")
                 .arg(theme.mostWays)
                 .arg(theme.key),
             Tr::tr("Cut out the area that you need."),
             {path}});
    if (extract->nodes.size() < 2)
        return {};

    PlacedMap map{std::move(*extract), path};
    QList<qint64> ids = map.nodes.keys();
    std::ranges::sort(ids);
    std::vector<LonLat> places(ids.size());
    std::ranges::transform(ids, places.begin(), [&](qint64 id) { return map.nodes[id].place; });
    const Result<std::vector<Vec2>> onMap = placeOnMap(import.document, places);
    if (!onMap)
        return onMap.problem();
    for (qsizetype i = 0; i < ids.size(); ++i)
        map.places.insert(ids[i], (*onMap)[i]);
    return read(import, map);
}

} // namespace

Result<std::vector<Vec2>> placeOnMap(Document& document, std::span<const LonLat> places)
{
    constexpr double reach = 500e3;
    Box extent;
    for (const LonLat& place : places) {
        if (!(std::abs(place.longitude) <= 180.0 && std::abs(place.latitude) <= 90.0))
            return Problem{Tr::tr("Its coordinates are not degrees of longitude and latitude."),
                           Tr::tr("Export it in WGS 84 (EPSG:4326).")};
        extent.include(
            Vec3(places.front().longitude + std::remainder(place.longitude - places.front().longitude, 360.0),
                 place.latitude, 0.0));
    }
    const LonLat middle{std::remainder(extent.centre().x, 360.0), extent.centre().y};
    if (!mapOrigin(document))
        setMapOrigin(document, middle);
    const Result<Projection> toMap = Projection::between(lonLatCrs, mapCrs(mapOrigin(document).value_or(middle)));
    if (!toMap)
        return toMap.problem();
    std::vector<Vec2> onMap;
    for (const LonLat& place : places) {
        if (glm::length(onMap.emplace_back(toMap->forward({place.longitude, place.latitude}).value_or(Vec2(infinity))))
            > reach)
            return Problem{Tr::tr("It reaches more than 500 km from the scenario’s place on Earth."),
                           Tr::tr("Import it into a new scenario, or cut out a smaller part.")};
    }
    return onMap;
}

Status forEachFile(const Import& import, const std::function<Status(const QString& path)>& importOne)
{
    for (const QString& path : import.paths) {
        if (const Status done = importOne(path); !done) {
            Problem problem = done.problem();
            problem.place.file = path;
            return problem;
        }
    }
    return {};
}

Importer mapImporter(const MapTheme& theme, const std::function<Status(const Import&, const PlacedMap&)>& read)
{
    return {Tr::tr("OpenStreetMap"),
            {"*.osm", "*.pbf", "*.osm.gz", "*.osm.bz2"},
            {{"only", Tr::tr("What to take from OpenStreetMap, such as railway,streets; by default all")}},
            isMapFile,
            [theme, read](const Import& import) {
                if (!import.options.value("only", theme.name).remove(' ').split(',').contains(theme.name))
                    return Status();
                return forEachFile(import, [&](const QString& path) { return importTheme(import, path, theme, read); });
            }};
}

} // namespace ww
