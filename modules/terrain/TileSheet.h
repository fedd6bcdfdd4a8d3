#pragma once

#include "terrain/Tile.h"

namespace ww {

/// The vertices of a square of ground, by rows from the south.
class TileSheet
{
public:
    /// Positions are relative to `origin`. Its list ends with room for a skirt.
    TileSheet(const Ground& ground, const Tiling& tiling, const TileKey& key, int cells, const Vec3& origin);
    ~TileSheet();
    Q_DISABLE_COPY_MOVE(TileSheet)

    /// On the triangles that are drawn, by shares of the square's side.
    [[nodiscard]] glm::vec3 positionAt(const Vec2& share) const;
    /// The same triangles, with a vertex half way along every side.
    [[nodiscard]] std::vector<GroundVertex> doubled() const;

    std::vector<GroundVertex> vertices;
    double highest = -infinity;

private:
    int m_cells;
};

} // namespace ww
