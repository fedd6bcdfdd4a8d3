#pragma once

#include "extension/Exporter.h"

namespace ww {

/// Writes the finished ground as a GeoTIFF in the map's coordinates: all that the elevation files cover, or else all
/// that is placed and a kilometre around it.
[[nodiscard]] const Exporter& groundExporter();

} // namespace ww
