#pragma once

#include "extension/Registry.h"

namespace ww::buildings {

/// Makes a style of each file of rules. One with a mistake is imported too, to be mended in the studio.
[[nodiscard]] Importer styleImporter();

} // namespace ww::buildings
