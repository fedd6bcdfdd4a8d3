#pragma once

#include "terrain/Ground.h"

namespace ww {

/// A square of the quadtree. Level 0 is the smallest, and each level up is twice as wide.
struct TileKey {
    static constexpr int topLevel = 10;

    int level = 0;
    int x = 0;
    int y = 0;

    [[nodiscard]] double size() const { return std::ldexp(32.0, level); }
    [[nodiscard]] Vec2 corner() const { return Vec2(x, y) * size(); }
    /// At height 0.
    [[nodiscard]] Box area() const { return {Vec3(corner(), 0.0), Vec3(corner() + size(), 0.0)}; }

    auto operator<=>(const TileKey&) const = default;
};

/// How finely the ground is shown.
///
/// The distance to a place is the largest of how far east, how far north and how high over the ground the eye is. A
/// vertex blends into its parent tile's shape between blendStart() and blendEnd(). So a tile looks just like its parent
/// when the two are swapped, and just like each of its neighbours along their common edge.
struct TileDetail {
    /// These are also for the first picture after most of the ground has changed.
    int cells = 16;
    double split = 1.3; ///< A tile is divided when the eye is nearer than this many times its size. More than 1.
    double sight = 0.0; ///< See Scatter::standsIn(). With 0, nothing is scattered.

    /// In sizes of the tile.
    [[nodiscard]] double blendStart() const { return split + 1.0; }
    [[nodiscard]] double blendEnd() const { return 2.0 * split; }

    bool operator==(const TileDetail&) const = default;
};

/// The tiles that cover the ground around an eye, without gaps or overlaps.
[[nodiscard]] std::vector<TileKey> selectTiles(const Ground& ground, const Vec3& eye, const TileDetail& detail);

} // namespace ww
