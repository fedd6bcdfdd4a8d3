#pragma once

#include "rail/Railway.h"
#include "scene/Scene.h"

namespace ww::rail {

/// Ballast, sleepers, rails and buffer stops, in chunks with two levels of detail. A chunk's mesh is made when it is
/// first drawn, so a long line costs little.
[[nodiscard]] Scene trackScene(const Track& track);
/// A short straight piece, for the library.
[[nodiscard]] ModelPtr trackSample();

} // namespace ww::rail
