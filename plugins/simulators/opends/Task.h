#pragma once

#include "extension/Exporter.h"

namespace ww::simulators::opends {

/// Writes a driving task, with its models and its OpenDRIVE file, as a folder `assets` that is copied over OpenDS's
/// own.
[[nodiscard]] const Exporter& taskExporter();

} // namespace ww::simulators::opends
