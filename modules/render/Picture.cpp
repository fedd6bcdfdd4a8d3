#include "render/Picture.h"

#include "core/Files.h"
#include "render/Graphics.h"
#include "render/Offscreen.h"

#include <QBuffer>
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
    Offscreen screen(QSizeF(camera.size.x, camera.size.y).toSize());
    if (!screen.isValid())
        return Problem{Tr::tr("The graphics driver cannot make a picture of that size."),
                       Tr::tr("Ask for a smaller one.")};

    const Effort effort = QualityPreset::of(quality, isSoftwareRenderer()).moving;
    const GroundPtr ground = groundUnder(world, camera);
    const TileSet tiles =
        ground ? buildTiles(*ground, selectTiles(*ground, camera.pose.position, effort.detail), effort.detail)
               : TileSet();
    screen.draw({camera, world, tiles, moving, highlighted, effort});
    return credited(screen.picture(), world.ground()->credits().join("; "));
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
