#pragma once

#include "road/layout/Nodes.h"

namespace ww::road {

inline constexpr double crossingWidth = 3.0;

/// Gives a node its form, and each arm its mouth and its stop, as if the next nodes were far away. Sorts the arms.
void shapeMouths(Node& node);

} // namespace ww::road
