#pragma once

#include "formats/Splitting.h"

namespace ww::formats {

inline constexpr Rates ogreRates{.perVertex = 270, .perTriangle = 60};

/// Writes STEM.scene, STEM.material, a .mesh.xml for each shape, and the textures. `folder` is empty, or ends in a
/// slash.
Status writeOgre(const Export& out, const Batch& batch, const QString& folder, const Progress& progress);

} // namespace ww::formats
