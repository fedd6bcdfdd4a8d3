#include "render/Picture.h"

#include "core/Files.h"
#include "render/Graphics.h"
#include "render/Renderer.h"

#include <QBuffer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QPainter>

namespace ww {
namespace {

QImage credited(QImage picture, const QString& credits)
{
    if (credits.isEmpty())
        return picture;
    constexpr int flags = Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap;
    QPainter painter(&picture);
    QFont font = painter.font();
    font.setPixelSize(std::max(picture.height() / 60, 10));
    painter.setFont(font);
    const QRect text = painter.boundingRect(picture.rect().adjusted(5, 2, -5, -2), flags, credits);
    painter.fillRect(text.adjusted(-5, -2, 5, 2), QColor(0, 0, 0, 150));
    painter.setPen(Qt::white);
    painter.drawText(text, flags, credits);
    painter.end();
    return picture;
}

} // namespace

Result<QImage> drawPicture(const World& world, const Scene& moving, const Camera& camera, Quality quality,
                           const QSet<QString>& highlighted)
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

    const Effort effort = QualityPreset::of(quality, isSoftwareRenderer()).moving;
    const Ground& ground = *world.ground();
    const TileSet tiles = buildTiles(ground, selectTiles(ground, camera.pose.position, effort.detail), effort.detail);
    Renderer renderer;
    renderer.draw({camera, world, tiles, moving, highlighted, effort}, buffer.handle(), buffer.size());
    return credited(buffer.toImage().convertToFormat(QImage::Format_RGB32), ground.credits().join("; "));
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
