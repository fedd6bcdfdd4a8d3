#pragma once

#include "extension/Registry.h"
#include "geo/Projection.h"

namespace ww::rail {

/// Track, switches, signals, speed limits, bridges and tunnels from OpenStreetMap.
[[nodiscard]] Importer mapImporter();
/// A track for each line of a GeoJSON or GPX file.
[[nodiscard]] Importer lineImporter();
/// Running paths and rolling stock in railtoolkit's YAML.
[[nodiscard]] Importer toolkitImporter();

/// The places on the scenario's map. One that has no place on Earth gets their middle. Fails if any is too far from it.
Result<std::vector<Vec2>> placeOnMap(Document& document, std::span<const LonLat> places);

/// Runs `importOne` for each file, and names the file in a problem that names none.
Status forEachFile(const Import& import, const std::function<Status(const QString& path)>& importOne);

} // namespace ww::rail
