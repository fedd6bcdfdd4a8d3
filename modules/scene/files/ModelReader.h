#pragma once

#include "core/Result.h"
#include "scene/Model.h"

namespace ww {

inline constexpr qint64 maxModelBytes = qint64(512) << 20;
inline constexpr std::size_t maxModelTriangles = 2'000'000;

/// Whether the file's content is glTF, OBJ, FBX or AC3D.
[[nodiscard]] bool isModelFile(const QString& path);

/// Which other files a model may bring with it.
enum class Companions {
    None,
    InItsFolder ///< Or in a folder under that.
};

/// Every triangle of a file, in metres with z up, facing +y. A texture that cannot be used gives a warning, and a plain
/// surface. Problems name no file.
Result<ModelPtr> readModel(const QString& path, Companions companions, Problems& warnings);

} // namespace ww
