#pragma once

#include "road/layout/Town.h"

namespace ww::road {

inline constexpr double ringWidth = 6.0;

/// Adds what a node is made of: its apron, its junctions, and the roads that lead through it. The town must have its
/// edges' roads.
void addApron(Town& town, Node node, Problems& problems);

} // namespace ww::road
