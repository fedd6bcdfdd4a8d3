#pragma once

#include "extension/Registry.h"

namespace ww {

/// What the modules themselves contribute: terrain nodes, markers and the elevation importer.
[[nodiscard]] Registry builtinRegistry();
/// That, and the installed plugins.
[[nodiscard]] Registry standardRegistry();

} // namespace ww
