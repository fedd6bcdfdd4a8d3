#pragma once

#include "extension/Registry.h"

namespace ww {

/// Makes a GeoTIFF the source of the ground's height. The old graph stays, unconnected. The map's origin moves to
/// the middle of the file unless the file already covers it. Takes the options `crs` and `height-unit`.
[[nodiscard]] Importer elevationImporter();

} // namespace ww
