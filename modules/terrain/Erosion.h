#pragma once

#include "core/Grid.h"

namespace ww {

// Both change a grid of heights in metres, the same way on every machine. `share` is from 0 to 1.

/// Water runs down the steepest way, and cuts by how much has gathered and how steep it is (the stream power law).
void erodeByWater(Grid& heights, double share);
/// Whatever is more than `steepestRise` above a neighbour slides down to it. Nothing is lost.
void erodeByFrost(Grid& heights, double steepestRise, double share);

} // namespace ww
