#pragma once

#include "extension/Registry.h"
#include "geo/OpenStreetMap.h"

namespace ww {

/// The places on the scenario's map. One that has no place on Earth gets their middle. Fails if any is too far from it.
Result<std::vector<Vec2>> placeOnMap(Document& document, std::span<const LonLat> places);

/// Runs `importOne` for each file, and names the file in its problem.
Status forEachFile(const Import& import, const std::function<Status(const QString& path)>& importOne);

/// What one plugin takes from OpenStreetMap: the ways whose tag `key` has one of `values`, or any but "no" if there
/// are none.
struct MapTheme {
    QString name; ///< What `--only` calls it, such as "streets".
    const char* key = nullptr;
    QStringList values;
    std::size_t mostWays = 0;
};

/// The ways of one theme in one file, on the scenario's map.
struct PlacedMap : MapExtract {
    QString path;
    QHash<qint64, Vec2> places; ///< Of each of its nodes.
};

/// Every such importer reads the same file. `read` is not called if the file has none of the theme, if `--only` leaves
/// it out, or if it has too much of it, which gives a warning. So none of these keeps the others from importing.
[[nodiscard]] Importer mapImporter(const MapTheme& theme,
                                   const std::function<Status(const Import&, const PlacedMap&)>& read);

} // namespace ww
