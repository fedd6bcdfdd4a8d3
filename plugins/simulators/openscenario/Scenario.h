#pragma once

#include "extension/Exporter.h"

namespace ww::simulators::openscenario {

/// Writes OpenSCENARIO 1.2, and its OpenDRIVE file beside it.
[[nodiscard]] const Exporter& scenarioExporter();

} // namespace ww::simulators::openscenario
