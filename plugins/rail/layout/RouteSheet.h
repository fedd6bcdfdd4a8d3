#pragma once

#include "extension/Layer.h"
#include "rail/layout/Railway.h"

namespace ww::rail {

/// A train's timetable, if it has one, and the signals and limits along its planned way.
[[nodiscard]] QList<Sheet> sheetsOf(const Railway& railway, const TrainSpec& train);

} // namespace ww::rail
