#pragma once

#include "editor/Particulars.h"
#include "world/World.h"

namespace ww::road {

/// What an imported sign means, and what rules an imported junction, in words.
[[nodiscard]] Particulars importedParticulars(const World& world, const Object& object);

} // namespace ww::road
