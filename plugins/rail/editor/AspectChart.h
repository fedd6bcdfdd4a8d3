#pragma once

#include "rail/layout/Stock.h"

#include <QImage>

namespace ww::rail {

/// Each aspect of a kind of signal, side by side with its meaning. A lamp that flashes has a ring around it.
[[nodiscard]] QImage aspectChart(const SignalKind& kind, double pixelRatio);

} // namespace ww::rail
