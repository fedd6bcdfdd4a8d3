#pragma once

#include "world/runs/Recording.h"

namespace ww {

/// The student's speed against the limit over distance, with the landmarks and the numbered faults, as inline SVG.
/// Empty if the vehicle has no speed.
[[nodiscard]] QString speedChart(const Recording& recording);

} // namespace ww
