#include "formats/MaterialList.h"

#include "scene/Texture.h"

#include <QCryptographicHash>

namespace ww::formats {

QByteArray MaterialList::nameOf(const Welded::Material& material)
{
    const Colour& colour = material.colour;
    QByteArray name =
        "m_"
        + (material.hasVertexColours ? "shaded"
                                     : QColor::fromRgbF(colour.r, colour.g, colour.b).name().mid(1).toLatin1())
        + '_' + QByteArray::number(int(material.finish)) + (material.isTwoSided ? "d" : "");
    const std::scoped_lock lock(m_mutex);
    QString file;
    if (const TexturePtr& texture = material.texture) {
        QByteArray& digest = m_digests[texture];
        if (digest.isEmpty())
            digest = QCryptographicHash::hash(QByteArrayView(texture->image.constBits(), texture->image.sizeInBytes()),
                                              QCryptographicHash::Sha1)
                         .toHex()
                         .left(12);
        name += '_' + digest;
        file = m_prefix + digest + (texture->hasHoles ? ".png" : ".jpg");
    }
    m_entries.try_emplace(name, Entry{material, file});
    return name;
}

Status MaterialList::writeTextures(const Export& out, const QString& folder) const
{
    for (const auto& [name, entry] : m_entries) {
        const QString file = folder + entry.textureFile;
        if (!entry.material.texture || out.progress.isCancelled() || QFileInfo::exists(out.files.pathFor(file)))
            continue;
        if (Status written = out.files.write(file, entry.material.texture->encoded()); !written)
            return written;
    }
    return {};
}

} // namespace ww::formats
