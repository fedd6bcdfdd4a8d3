#pragma once

#include "extension/Exporter.h"

namespace ww::formats {

/// The ground within `margin` of all that is placed, as the object "terrain": finest near those things, with its
/// colours and its water baked into pictures. The trees, bushes and rocks near them are the object "plants".
[[nodiscard]] Scene terrainScene(const Export& out, double margin, bool hasPlants);

} // namespace ww::formats
