#pragma once

#include "formats/Splitting.h"

namespace ww::formats {

inline constexpr Rates objRates{.perVertex = 140, .perTriangle = 80, .hasInstances = false};

/// Also writes STEM.mtl and the textures. Each item's attributes are a comment, in JSON.
Status writeObj(const Export& out, const Batch& batch, const QString& fileName, const Progress& progress);

} // namespace ww::formats
