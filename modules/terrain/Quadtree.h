#pragma once

#include "terrain/Ground.h"
#include "terrain/Tiling.h"

namespace ww {

/// How finely the ground is shown.
///
/// The distance to a place is the largest of how far the eye is from it along each axis of Tiling::cubePoint(), and how
/// high the eye is over the ground. A vertex blends into its parent tile's shape within blendRange(). So a tile looks
/// just like its parent when the two are swapped, and just like each of its neighbours along their common edge.
struct TileDetail {
    /// These are also for the first picture after most of the ground has changed.
    int cells = 16;
    double split = 1.3; ///< A tile is divided when the eye is nearer than this many times its size. More than 1.
    double sight = 0.0; ///< See Scatter::standsIn(). With 0, nothing is scattered.

    /// From high up, few tiles of a planet are in sight, so its largest are divided sooner.
    [[nodiscard]] double splitAt(const Tiling& tiling, int level) const;
    /// In sizes of the tile.
    [[nodiscard]] Range blendRange(const Tiling& tiling, int level) const
    {
        return {splitAt(tiling, level) + 1.0, 2.0 * splitAt(tiling, level + 1)};
    }

    bool operator==(const TileDetail&) const = default;
};

/// An eye, as the quadtrees see it. The ground has to outlast it.
class Lookout
{
public:
    Lookout(const Ground& ground, const Vec3& eye, const TileDetail& detail);

    [[nodiscard]] const Tiling& tiling() const { return m_tiling; }
    [[nodiscard]] std::vector<TileKey> roots() const;
    /// See Tiling::inTile(). The last part is no less than the altitude.
    [[nodiscard]] Vec3 placeIn(const TileKey& key) const;
    /// In sizes of the tile.
    [[nodiscard]] double distanceTo(const TileKey& key) const;
    [[nodiscard]] bool divides(const TileKey& key) const;
    /// Flat ground ends in the haze.
    [[nodiscard]] bool reaches(const TileKey& key) const;
    /// Whether all of a tile is behind the horizon, if nothing on it is higher than `highest`.
    [[nodiscard]] bool isOverHorizon(const TileKey& key, double highest) const;

private:
    Tiling m_tiling;
    TileDetail m_detail;
    Range m_heights;
    Vec3 m_place;
    double m_altitude;
    Vec3 m_direction{0.0};  ///< On a sphere.
    double m_horizon = 0.0; ///< The angle to it at the centre.
};

/// The tiles that cover the ground around an eye, without gaps or overlaps. Behind the horizon they stay large.
[[nodiscard]] std::vector<TileKey> selectTiles(const Ground& ground, const Vec3& eye, const TileDetail& detail);

} // namespace ww
