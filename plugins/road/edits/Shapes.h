#pragma once

#include "path/Curve.h"

#include <span>

/// The shapes of streets that are made, not drawn. Their handles are fixed, so that moving one point bends only the
/// two pieces beside it.
namespace ww::road {

struct Corner {
    Vec2 xy{0.0};
    bool isKept = false; ///< The line goes through it, as it does through its ends.
};

/// Straights between the corners, and an arc within each that is not kept.
[[nodiscard]] std::vector<Knot> filletedKnots(std::span<const Corner> corners);

/// The point with the handles of `knot` as its own. A handle of no length stays automatic.
[[nodiscard]] Object withFixedHandles(Object point, const Knot& knot);

[[nodiscard]] Object lineWithKnots(const Object& line, std::span<const Knot> knots);

} // namespace ww::road
