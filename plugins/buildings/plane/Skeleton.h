#pragma once

#include "buildings/plane/Ring.h"

namespace ww::buildings {

/// One face of a hipped roof. Its first two corners are the ends of its eave, and z is the distance from that.
using Slope = std::vector<Vec3>;

/// The faces of a ring's straight skeleton, one for each edge and in their order. The ring may be concave. Empty if it
/// crosses itself, or has more than 200 corners.
[[nodiscard]] std::vector<Slope> skeletonOf(RingView ring);

} // namespace ww::buildings
