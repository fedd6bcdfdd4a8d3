#pragma once

#include "editor/Particulars.h"
#include "world/World.h"

namespace ww::road {

/// The way that a car takes to its destinations, and how long that is.
[[nodiscard]] Particulars routeParticulars(const World& world, const Object& car);
/// What an imported sign means, and what rules an imported junction, in words.
[[nodiscard]] Particulars importedParticulars(const World& world, const Object& object);

} // namespace ww::road
