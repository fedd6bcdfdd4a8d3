#pragma once

#include "extension/Registry.h"

namespace ww::road {

/// Reads OpenDRIVE 1.4 to 1.8 into surveyed streets. All that it does not keep is in a warning, and on its source's
/// sheet.
[[nodiscard]] Importer openDriveImporter();

} // namespace ww::road
