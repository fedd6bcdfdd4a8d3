#pragma once

#include "core/Geometry.h"

#include <span>
#include <vector>

namespace ww {

/// The fewest of its points that keep a line within `tolerance` of all of them, by Douglas and Peucker's method.
[[nodiscard]] std::vector<Vec2> simplifiedLine(std::span<const Vec2> points, double tolerance);

/// The y of a line whose points have rising x. It is level beyond its ends.
[[nodiscard]] double heightAmong(std::span<const Vec2> points, double x);

} // namespace ww
