#include "render/Picture.h"

#include "core/Files.h"
#include "render/Graphics.h"
#include "render/Renderer.h"

#include <QBuffer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace ww {

Result<QImage> drawPicture(const World& world, const Scene& moving, const Camera& camera, Quality quality)
{
    QOffscreenSurface surface;
    surface.setFormat(rendererFormat());
    surface.create();
    QOpenGLContext context;
    context.setFormat(rendererFormat());
    const Problem failed{Tr::tr("The graphics driver cannot make a picture of that size."),
                         Tr::tr("Ask for a smaller one.")};
    if (!context.create() || !context.makeCurrent(&surface))
        return failed;
    const QOpenGLFramebufferObject buffer(QSizeF(camera.size.x, camera.size.y).toSize(),
                                          QOpenGLFramebufferObject::CombinedDepthStencil);
    if (!buffer.isValid())
        return failed;

    const QualityPreset preset = QualityPreset::of(quality, isSoftwareRenderer());
    const Ground& ground = *world.ground();
    const TileSet tiles =
        buildTiles(ground, selectTiles(ground, camera.pose.position, preset.detail.split), preset.detail.treeLevel);
    Renderer renderer;
    renderer.draw({camera, ground, tiles, {&world.scene(), &moving}, {}, preset.stillSamples, preset.stillShadowSize},
                  buffer.handle(), buffer.size());
    return buffer.toImage().convertToFormat(QImage::Format_RGB32);
}

Status writePicture(const QString& path, const QImage& image)
{
    const bool isJpeg = path.endsWith(".jpg", Qt::CaseInsensitive) || path.endsWith(".jpeg", Qt::CaseInsensitive);
    QBuffer bytes;
    if (!image.save(&bytes, isJpeg ? "JPEG" : "PNG", isJpeg ? 88 : -1))
        return cannotWrite(path, Tr::tr("The picture could not be encoded"));
    return writeFile(path, bytes.data());
}

} // namespace ww
