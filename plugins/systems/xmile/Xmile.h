#pragma once

#include "extension/Registry.h"

namespace ww::systems {

/// The diagram's items are larger than XMILE's usual ones, so they are this much further apart.
inline constexpr double xmileScale = 2.0;

[[nodiscard]] Importer xmileImporter();
[[nodiscard]] const Exporter& xmileExporter();

} // namespace ww::systems
