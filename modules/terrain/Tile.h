#pragma once

#include "terrain/Quadtree.h"
#include "terrain/Scatter.h"

#include <QImage>

namespace ww {

struct GroundVertex {
    glm::vec3 position; ///< Relative to the tile's origin. Under water it is at the surface.
    glm::vec3 normal;
    glm::vec4 place;  ///< Texture x and y in metres, the height that the climate feels, and the depth of water.
    glm::vec3 cover;  ///< Each from 0 to 1: woods, earthworks, and the bed of a corridor.
    glm::vec4 makeup; ///< Rock, sand, snow and moisture, as in Makeup.
};

/// A stand, as it is put on a tile's own triangles.
struct TileStand {
    struct Copy {
        glm::vec4 foot;  ///< Relative to the tile's origin, and then the plant's reach.
        glm::vec4 shift; ///< From there to its foot on the parent tile, and then its shade.
        glm::vec4 turn;  ///< A quaternion whose squared length is the scale.
    };

    Forms forms;
    double size = 0.0;
    double fullReach = 0.0;
    Box bounds;               ///< Of the feet.
    std::vector<Copy> copies; ///< By falling reach.
};

/// A piece of ground to draw: a grid of vertices, then a skirt that closes the gaps while its neighbours are on their
/// way.
struct Tile {
    /// Textures repeat at this distance, so their coordinates stay small however far from the origin a tile is.
    static constexpr double texturePeriod = 32768.0;

    TileKey key;
    TileDetail detail;
    std::uint64_t signature = 0;
    Vec3 origin{0.0};
    std::vector<GroundVertex> vertices;
    std::vector<GroundVertex> parents; ///< What the parent tile shows at each of those.
    std::vector<std::uint16_t> triangles;
    std::vector<TileStand> stands;
    QImage photo; ///< See GroundPictures::photoOver().
};

using TilePtr = std::shared_ptr<const Tile>;

/// Equal for two grounds that give the same tile.
[[nodiscard]] std::uint64_t tileSignature(const Ground& ground, const TileKey& key, const TileDetail& detail);
[[nodiscard]] TilePtr buildTile(const Ground& ground, const TileKey& key, const TileDetail& detail);

} // namespace ww
