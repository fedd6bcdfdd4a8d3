#pragma once

#include "core/Sphere.h"

#include <array>

namespace ww {

/// A square of a quadtree. Level 0 is the smallest, and each level up is twice as wide.
struct TileKey {
    /// That of flat ground.
    static constexpr int topLevel = 10;

    int level = 0;
    int x = 0;
    int y = 0;
    int face = 0; ///< Of a sphere's cube.

    /// These three are in metres on flat ground. Tiling has them for any surface.
    [[nodiscard]] double size() const { return std::ldexp(32.0, level); }
    [[nodiscard]] Vec2 corner() const { return Vec2(x, y) * size(); }
    /// At height 0.
    [[nodiscard]] Box area() const { return {Vec3(corner(), 0.0), Vec3(corner() + size(), 0.0)}; }

    [[nodiscard]] TileKey parent() const { return {level + 1, x >> 1, y >> 1, face}; }
    [[nodiscard]] std::array<TileKey, 4> children() const;

    auto operator<=>(const TileKey&) const = default;
};

/// Where tiles lie on a surface, which has to outlast this.
///
/// Each quadtree has a *chart* in metres. On flat ground that is the map. A sphere has six, on the faces of a cube, and
/// equal steps on them are equal angles: the largest cell has 1.41 times the area of the smallest.
class Tiling
{
public:
    explicit Tiling(const Surface& surface);

    [[nodiscard]] const Sphere* sphere() const { return m_sphere; }
    [[nodiscard]] int topLevel() const { return m_topLevel; }
    [[nodiscard]] double sizeOf(const TileKey& key) const { return key.size() * m_scale; }
    /// On its chart, at height 0.
    [[nodiscard]] Box areaOf(const TileKey& key) const;
    /// The part of the map that holds it and `margin` metres round it.
    [[nodiscard]] Box onMap(const TileKey& key, double margin) const;
    [[nodiscard]] Vec2 mapAt(int face, const Vec2& chart) const;
    /// Across its middle, both ways, in world space.
    [[nodiscard]] std::array<Vec3, 2> sidesOf(const TileKey& key) const;

    /// One coordinate of a chart, worked out once for a whole row or column.
    struct Line {
        double across = 0.0;
        double out = 1.0;
    };
    /// Beyond the edge of a face it goes on over the next, so that both see the same ground round their common edge.
    [[nodiscard]] Line lineAt(double coordinate) const;
    /// In the space of Surface::fixed(), at height 0.
    [[nodiscard]] Vec3 fixedAt(int face, const Line& column, const Line& row) const;
    /// Coordinates in metres that go on from face to face.
    [[nodiscard]] Vec2 textureAt(int face, const Vec2& chart) const;

    /// Where something is on the cube, or on the map. Tiles are squares along the axes of this space.
    [[nodiscard]] Vec3 cubePoint(const Vec3& world) const;
    /// From a tile's corner to such a point, in sizes of the tile: along its two sides, and off it.
    [[nodiscard]] Vec3 inTile(const TileKey& key, const Vec3& cubePoint) const;

private:
    const Sphere* m_sphere;
    int m_topLevel = TileKey::topLevel;
    double m_scale = 1.0;
    double m_halfFace = 0.0;
};

} // namespace ww
