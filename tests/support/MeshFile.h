#pragma once

#include "core/Geometry.h"

#include <QJsonObject>

#include <vector>

namespace ww::test {

/// A glTF or an OBJ file as Assimp reads it, in the world's axes.
struct MeshFile {
    struct Triangle {
        std::array<Vec3, 3> corners;
        QString owner; ///< The name of its uppermost node.
    };

    explicit MeshFile(const QString& path);

    /// The triangles that face up at a place, with their heights there.
    [[nodiscard]] std::vector<std::pair<const Triangle*, double>> over(const Vec2& xy) const;

    std::vector<Triangle> triangles;
    Box bounds;

private:
    QMultiHash<std::pair<int, int>, std::size_t> m_cells;
};

/// The JSON of a .glb file.
[[nodiscard]] QJsonObject gltfOf(const QString& path);

} // namespace ww::test
