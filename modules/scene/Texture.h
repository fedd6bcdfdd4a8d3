#pragma once

#include "core/Result.h"

#include <QImage>

#include <memory>

namespace ww {

struct Texture;
using TexturePtr = std::shared_ptr<const Texture>;

/// A picture on a surface. Where it is less than half opaque, the surface has a hole.
struct Texture {
    static constexpr int maxSide = 2048;
    static constexpr qint64 maxBytes = qint64(128) << 20;

    QImage image; ///< RGBA, at most maxSide a side.
    bool hasHoles = false;

    /// From a PNG, JPEG or BMP file's bytes. A larger picture is made smaller. Problems name no file.
    static Result<TexturePtr> decode(const QByteArray& bytes);
    static TexturePtr of(const QImage& picture);

    /// A PNG if it has holes, and else a JPEG.
    [[nodiscard]] QByteArray encoded() const;
};

} // namespace ww
