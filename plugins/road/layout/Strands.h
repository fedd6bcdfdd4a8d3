#pragma once

#include "road/layout/Ways.h"

namespace ww::road {

/// The lanes and then the passages of a town's roads, with their shapes and how they are linked.
[[nodiscard]] std::vector<Way> traceWays(const Town& town);

} // namespace ww::road
