#pragma once

#include "scene/Welded.h"

#include <QVariantMap>

class QIODevice;

namespace ww {

/// Builds a binary glTF file, with its textures in it.
class GltfWriter
{
public:
    static constexpr int nothing = -1;

    struct Node {
        QString name;
        int mesh = nothing;
        Pose pose; ///< In the world's axes.
        double scale = 1.0;
        QVariantMap extras;
    };

    explicit GltfWriter(const QString& copyright = {});
    Q_DISABLE_COPY_MOVE(GltfWriter)
    ~GltfWriter();

    /// These return the number of what they add. A model without triangles gives nothing.
    int addMesh(const QString& name, const Welded& model);
    int addNode(const Node& node, int parent = nothing);

    /// Of geometry and pictures, so far.
    [[nodiscard]] std::size_t bytes() const;
    void write(QIODevice& file);

private:
    struct Content;
    std::unique_ptr<Content> m_content;
};

/// A file that holds one model, which faces +z there.
[[nodiscard]] QByteArray glbOf(const Model& model);

} // namespace ww
