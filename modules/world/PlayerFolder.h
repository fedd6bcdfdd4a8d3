#pragma once

#include "extension/Exporter.h"

namespace ww {

/// Where a player finds the packages that came with it.
[[nodiscard]] QString bundledScenarioFolder();

/// Writes a new folder with this installation's player, its plugins and a world's package. It starts on any machine
/// that has the same system packages.
[[nodiscard]] const Exporter& playerExporter();

} // namespace ww
