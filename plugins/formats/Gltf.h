#pragma once

#include "formats/Splitting.h"

namespace ww::formats {

inline constexpr Rates gltfRates{.perVertex = 44, .perTriangle = 12, .holdsTextures = true};

Status writeGltf(const Export& out, const Batch& batch, const QString& fileName, const Progress& progress);

} // namespace ww::formats
