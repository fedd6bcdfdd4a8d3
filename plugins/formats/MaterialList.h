#pragma once

#include "extension/Exporter.h"
#include "scene/Welded.h"

namespace ww::formats {

/// The materials of a text format, whose textures are files beside it. Names follow from content alone, so they are the
/// same in whatever order threads ask for them.
class MaterialList
{
public:
    struct Entry {
        Welded::Material material;
        QString textureFile;
    };

    explicit MaterialList(QString texturePrefix) : m_prefix(std::move(texturePrefix)) {}

    /// Any thread may ask.
    [[nodiscard]] QByteArray nameOf(const Welded::Material& material);
    [[nodiscard]] const std::map<QByteArray, Entry>& entries() const { return m_entries; }
    /// `folder` is empty, or ends in a slash.
    Status writeTextures(const Export& out, const QString& folder) const;

private:
    QString m_prefix;
    std::mutex m_mutex;
    std::map<QByteArray, Entry> m_entries;
    std::map<std::shared_ptr<const Texture>, QByteArray> m_digests;
};

} // namespace ww::formats
