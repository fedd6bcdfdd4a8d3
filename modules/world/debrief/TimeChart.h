#pragma once

#include "sim/Chart.h"

namespace ww {

/// As inline SVG. Its lines differ in their dashes too, so that it can be printed in grey.
[[nodiscard]] QString timeChart(const Chart& chart);

} // namespace ww
