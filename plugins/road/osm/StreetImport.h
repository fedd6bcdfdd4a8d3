#pragma once

#include "extension/Registry.h"

namespace ww::road {

/// Streets, junctions, crossings, bridges and tunnels from OpenStreetMap.
[[nodiscard]] Importer streetImporter();

} // namespace ww::road
