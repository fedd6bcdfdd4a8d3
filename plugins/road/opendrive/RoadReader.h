#pragma once

#include "road/lanes/Road.h"
#include "road/opendrive/Element.h"

namespace ww::road {

/// The shape, the lanes and the limits of a <road>, in the file's coordinates. A limit that is not given is 0.
/// Its links are left to the caller.
[[nodiscard]] Road readRoad(const Element& element);

/// The widest gap between two pieces of a reference line.
[[nodiscard]] double widestGapIn(const ReferenceLine& line);

} // namespace ww::road
