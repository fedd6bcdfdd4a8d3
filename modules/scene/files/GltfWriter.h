#pragma once

#include "scene/Model.h"

#include <QByteArray>

namespace ww {

/// A binary glTF file that holds the whole model, with its textures.
[[nodiscard]] QByteArray glbOf(const Model& model);

} // namespace ww
