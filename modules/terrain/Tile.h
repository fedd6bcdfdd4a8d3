#pragma once

#include "scene/Model.h"
#include "terrain/Ground.h"

#include <compare>

namespace ww {

/// A square of the quadtree. Level 0 is the smallest, and each level up is twice as wide.
struct TileKey {
    static constexpr int topLevel = 10;

    int level = 0;
    int x = 0;
    int y = 0;

    [[nodiscard]] double size() const { return std::ldexp(32.0, level); }
    [[nodiscard]] Vec2 corner() const { return Vec2(x, y) * size(); }
    auto operator<=>(const TileKey&) const = default;
};

/// How finely the ground is shown.
struct TileDetail {
    /// For the first picture after most of the ground has changed.
    static constexpr double coarseSplit = 0.7;

    double split = 1.6; ///< A tile is divided when the eye is nearer than this many times its size.
    int treeLevel = 5;  ///< The largest tiles that have trees; -1 for none.

    bool operator==(const TileDetail&) const = default;
};

/// A piece of ground to draw: a grid of vertices, then a skirt that hides the cracks towards coarser neighbours.
struct Tile {
    static constexpr int cells = 32;
    static constexpr int side = cells + 1;
    /// Textures repeat at this distance, so their coordinates stay small however far from the origin a tile is.
    static constexpr double texturePeriod = 32768.0;

    TileKey key;
    std::uint64_t signature = 0;
    Vec3 origin{0.0};
    std::vector<glm::vec3> positions; ///< Relative to the origin.
    std::vector<glm::vec3> normals;
    std::vector<glm::vec3> places;    ///< Texture x and y in metres, and the height that the climate feels.
    std::vector<glm::vec3> covers;    ///< Each from 0 to 1: forest, earthworks, and the bed of a corridor.
    std::vector<glm::vec3> materials; ///< Rock, sand and snow, as in Makeup.
    /// Moisture, and the depth of water, which is negative on land. Under water a vertex is at the surface.
    std::vector<glm::vec3> waters;
    ModelPtr trees; ///< Relative to the origin; may be null.
    /// The triangles that are left, if a tunnel has opened some.
    std::optional<std::vector<std::uint16_t>> openedTriangles;

    [[nodiscard]] const std::vector<std::uint16_t>& triangles() const
    {
        return openedTriangles ? *openedTriangles : allTriangles();
    }
    static const std::vector<std::uint16_t>& allTriangles();
};

using TilePtr = std::shared_ptr<const Tile>;

/// The tiles that cover the ground around an eye, without gaps or overlaps.
[[nodiscard]] std::vector<TileKey> selectTiles(const Ground& ground, const Vec3& eye, double split);
/// Equal for two grounds that give the same tile.
[[nodiscard]] std::uint64_t tileSignature(const Ground& ground, const TileKey& key, bool withTrees);
[[nodiscard]] TilePtr buildTile(const Ground& ground, const TileKey& key, bool withTrees);

} // namespace ww
