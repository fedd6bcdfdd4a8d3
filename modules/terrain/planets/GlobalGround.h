#pragma once

#include "geo/Raster.h"
#include "terrain/NodeType.h"

namespace ww {

/// Whether a grid is in degrees, and covers the whole Earth.
[[nodiscard]] bool coversGlobe(const Placement& placement, const glm::ivec2& size);

/// Such a grid, wrapped round a sphere. It passes through every sample, and has made-up hills between them.
[[nodiscard]] OperationPtr globalGround(RasterPtr raster, double radius);

} // namespace ww
