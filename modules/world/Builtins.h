#pragma once

#include "extension/Registry.h"

namespace ww {

/// What the modules themselves contribute: the terrain, scenery, markers, and their importers.
[[nodiscard]] Registry builtinRegistry();
/// That, and the installed plugins.
[[nodiscard]] Registry standardRegistry();

} // namespace ww
