#pragma once

#include "extension/Registry.h"

namespace ww {

/// Stores each model as one glTF file with its textures, adds it to the library, and places it once.
[[nodiscard]] Importer modelImporter();
/// Takes the pictures that are given with the option `texture`, and JPEGs that have no place on Earth.
[[nodiscard]] Importer textureImporter();
/// Takes colour pictures that have a place on Earth. A scenario that has none moves to the first.
[[nodiscard]] Importer photoImporter();

} // namespace ww
