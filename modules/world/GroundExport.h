#pragma once

#include "world/World.h"

namespace ww {

/// Writes the finished ground as a GeoTIFF in the map's coordinates: all that the elevation files cover, or else all
/// that is placed and a kilometre around it. Without a `cellSize`, one is chosen that gives at most 2048 cells a side.
Status exportGround(const World& world, const QString& path, std::optional<double> cellSize = {},
                    const Progress& progress = {});

} // namespace ww
