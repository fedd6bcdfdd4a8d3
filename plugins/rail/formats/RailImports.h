#pragma once

#include "extension/MapImport.h"

namespace ww::rail {

/// Track, switches, signals, speed limits, bridges and tunnels from OpenStreetMap.
[[nodiscard]] Importer mapImporter();
/// A track for each line of a GeoJSON or GPX file.
[[nodiscard]] Importer lineImporter();
/// Running paths and rolling stock in railtoolkit's YAML.
[[nodiscard]] Importer toolkitImporter();

} // namespace ww::rail
