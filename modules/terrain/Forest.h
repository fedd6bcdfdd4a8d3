#pragma once

#include "terrain/Tile.h"

namespace ww {

/// What decides whether trees grow at a place.
struct Habitat {
    Vec2 xy;
    double feltHeight; ///< The height, less what its warmth is worth.
    double levelness;  ///< The cosine of the slope.
    double waterDepth;
    const GroundSample& sample;
    const Makeup& makeup;
};

/// How thickly trees grow, from 0 to 1.
[[nodiscard]] double forestDensity(const Ground& ground, const Habitat& habitat);

/// A tile's trees as one model, or null if it has none. A tree is in the same place at every level that shows it.
[[nodiscard]] ModelPtr plantTrees(const Ground& ground, const Tile& tile);

} // namespace ww
