#pragma once

#include "terrain/Tile.h"

namespace ww {

/// The linear colour of sand, where no planet has its own.
inline constexpr Colour usualSoil(0.47F, 0.38F, 0.23F);

/// The linear colour that ground.frag gives, without its noise and its light.
[[nodiscard]] Colour groundColour(const GroundVertex& vertex, double levelness, const Cover& cover,
                                  const Colour& soil = usualSoil);

} // namespace ww
