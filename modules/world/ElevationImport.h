#pragma once

#include "extension/Registry.h"

namespace ww {

/// Makes elevation files, joined into one, or a grey picture the source of the ground's height. The old graph stays,
/// unconnected. The map's origin moves to the middle of the files unless they already cover it.
[[nodiscard]] Importer elevationImporter();

} // namespace ww
