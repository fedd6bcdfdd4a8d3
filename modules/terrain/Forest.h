#pragma once

#include "terrain/Tile.h"

namespace ww {

/// How thickly trees grow at a place, from 0 to 1. `levelness` is the cosine of the slope.
[[nodiscard]] double forestDensity(const Ground& ground, const Vec2& xy, const GroundSample& sample, double levelness);

/// A tile's trees as one model, or null if it has none. A tree is in the same place at every level that shows it.
[[nodiscard]] ModelPtr plantTrees(const Ground& ground, const Tile& tile);

} // namespace ww
