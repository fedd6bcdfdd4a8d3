#pragma once

#include "rail/layout/Track.h"
#include "scene/Scene.h"

namespace ww::rail {

/// Ballast, sleepers, rails and overhead line, in chunks with three levels of detail. A chunk's mesh is made when it is
/// first drawn, so a long line costs little.
[[nodiscard]] Scene trackScene(const TrackPtr& track);

/// A short straight piece, for the library; with a `branch`, a switch.
[[nodiscard]] ModelPtr trackSample(bool branch = false);

} // namespace ww::rail
