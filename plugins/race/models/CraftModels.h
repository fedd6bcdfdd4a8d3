#pragma once

#include "race/RaceTypes.h"
#include "scene/Model.h"

namespace ww::race {

/// About 6 m long, with its origin in the middle of its underside. The same arguments give the same pointer.
[[nodiscard]] ModelPtr craftModel(Hull hull, const Colour& colour);
/// Only its edges, so that it hides nothing.
[[nodiscard]] ModelPtr ghostModel(Hull hull);
[[nodiscard]] ModelPtr flameModel(bool isBoosted);
[[nodiscard]] ModelPtr sparksModel();

} // namespace ww::race
