#pragma once

#include "path/Path.h"
#include "scene/Scene.h"

namespace ww {

/// A bridge with its piers, or a tunnel with its portals, for a stretch of any path.
/// `groundAt` is the height that a pier has to reach down to.
[[nodiscard]] Scene structureScene(const Path& path, const Stretch& stretch, const Bed& bed,
                                   const std::function<double(const Vec2&)>& groundAt);
/// A short straight one, for the library.
[[nodiscard]] ModelPtr structureSample(Stretch::Kind kind);

} // namespace ww
