#include "scene/Texture.h"

#include "core/Tr.h"

#include <QBuffer>
#include <QImageReader>

#include <span>

namespace ww {

Result<TexturePtr> Texture::decode(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (!QByteArrayList{"png", "jpeg", "bmp"}.contains(reader.format()))
        return Problem{Tr::tr("It is not a PNG, JPEG or BMP picture."), Tr::tr("Save it as one of those.")};
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > 4 * maxSide)
        return Problem{Tr::tr("It is more than %1 pixels a side.").arg(4 * maxSide),
                       Tr::tr("Save it at %1 pixels a side or less.").arg(maxSide)};
    const QImage picture = reader.read();
    if (picture.isNull())
        return Problem{Tr::tr("The picture cannot be read to its end."),
                       Tr::tr("It may be cut short or damaged: save it again.")};
    return of(picture);
}

TexturePtr Texture::of(const QImage& picture)
{
    const QImage image =
        picture.scaled(picture.size().boundedTo({maxSide, maxSide}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGBA8888);
    const std::span bytes(image.constBits(), image.sizeInBytes());
    bool hasHoles = false;
    for (std::size_t alpha = 3; alpha < bytes.size() && !hasHoles; alpha += 4)
        hasHoles = bytes[alpha] < 128;
    return std::make_shared<Texture>(Texture{image, hasHoles});
}

QByteArray Texture::encoded() const
{
    QBuffer buffer;
    image.save(&buffer, hasHoles ? "PNG" : "JPEG", hasHoles ? -1 : 94);
    return buffer.data();
}

} // namespace ww
