#pragma once

#include "render/Quality.h"
#include "scene/Camera.h"
#include "world/World.h"

#include <QImage>

namespace ww {

/// Draws a world and what moves in it, without a window. The picture has the camera's size.
Result<QImage> drawPicture(const World& world, const Scene& moving, const Camera& camera, Quality quality,
                           const QSet<QString>& highlighted = {});

/// Writes a JPEG if the name says so, and else a PNG. The file is replaced in one step, or not at all.
Status writePicture(const QString& path, const QImage& image);

} // namespace ww
