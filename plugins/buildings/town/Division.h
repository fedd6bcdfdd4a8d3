#pragma once

#include "buildings/plane/Course.h"
#include "buildings/town/Obstacles.h"

namespace ww::buildings {

/// Divides what is free of the land to the left of a line into convex lots of about `size`, in the line's order. Each
/// starts with its front. If `within` has corners, they front on the line only inside it. If it `limitsDepth`, they
/// also end at its edge, where that leaves room for a building. Of a line longer than 4 km, only that much is
/// divided, where it is nearest to `middle`.
[[nodiscard]] std::vector<Ring> lotsAlong(const Course& line, const Vec2& middle, const Vec2& size,
                                          const Obstacles& obstacles, RingView within, bool limitsDepth);

} // namespace ww::buildings
