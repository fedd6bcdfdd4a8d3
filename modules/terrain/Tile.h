#pragma once

#include "terrain/Quadtree.h"
#include "terrain/Scatter.h"

#include <QImage>

namespace ww {

/// Four numbers from −1 to 1, in a byte each.
struct Shares {
    [[nodiscard]] static std::int8_t byteOf(double value)
    {
        return static_cast<std::int8_t>(std::min(std::max(value, -1.0), 1.0) * 127.4);
    }
    [[nodiscard]] static Shares of(const glm::dvec4& values)
    {
        return {{byteOf(values.x), byteOf(values.y), byteOf(values.z), byteOf(values.w)}};
    }
    [[nodiscard]] static Shares between(const Shares& a, const Shares& b)
    {
        // All four means at once. With their top bits turned over, the bytes have no sign.
        constexpr std::uint32_t signs = 0x80808080U;
        const std::uint32_t one = std::bit_cast<std::uint32_t>(a) ^ signs;
        const std::uint32_t other = std::bit_cast<std::uint32_t>(b) ^ signs;
        return std::bit_cast<Shares>(((one & other) + (((one ^ other) >> 1U) & ~signs)) ^ signs);
    }
    [[nodiscard]] glm::dvec4 values() const { return glm::dvec4(bytes) / 127.0; }

    glm::i8vec4 bytes{0};
};

struct GroundVertex {
    glm::vec3 position; ///< Relative to the tile's origin. Under water it is at the surface.
    glm::vec3 normal;
    glm::vec4 place; ///< Texture x and y in metres, the height that the climate feels, and the depth of water.
    Shares cover;    ///< Each from 0 to 1: woods, earthworks, and the bed of a corridor.
    Shares makeup;   ///< Rock, sand, snow and moisture, as in Makeup.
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

/// The texture coordinates of a tile.
struct TextureFrame {
    TextureFrame(const Tiling& tiling, const TileKey& key);

    Vec2 corner;
    glm::dmat2 sides;
};

/// A piece of ground to draw: a grid of vertices, then a skirt that closes the gaps while its neighbours are on their
/// way. Its vertices come from a Pool, and go back there.
struct Tile {
    Tile() = default;
    ~Tile();
    Q_DISABLE_COPY_MOVE(Tile)

    /// Textures repeat at this distance, so their coordinates stay small however far from the origin a tile is.
    static constexpr double texturePeriod = 32768.0;

    TileKey key;
    TileDetail detail;
    int cells = 0; ///< Along each side. It is the detail's, but see seaCells().
    std::uint64_t signature = 0;
    Vec3 origin{0.0};
    Box bounds;           ///< Of the vertices and the parents.
    double highest = 0.0; ///< The greatest height.
    Range depths;         ///< Of the water.
    std::vector<GroundVertex> vertices;
    std::vector<GroundVertex> parents; ///< What the parent tile shows at each of those.
    /// Tiles that are alike share them.
    std::shared_ptr<const std::vector<std::uint16_t>> triangles;
    std::vector<TileStand> stands;
    QImage photo; ///< See GroundPictures::photoOver().
};

using TilePtr = std::shared_ptr<const Tile>;

/// Equal for two grounds that give the same tile.
[[nodiscard]] std::uint64_t tileSignature(const Ground& ground, const TileKey& key, const TileDetail& detail);
/// The open sea has levels of detail of its own, because it has no shape but the planet's curve and its waves. A tile
/// of it has as many cells as the first needs if it is large, or the second if it is small, and else very few.
[[nodiscard]] int seaCells(const Tiling& tiling, const TileKey& key, const TileDetail& detail);
/// It has from 16 to 128 cells a side, as a power of two.
[[nodiscard]] TilePtr buildTile(const Ground& ground, const TileKey& key, const TileDetail& detail);

} // namespace ww
