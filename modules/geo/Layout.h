#pragma once

#include "geo/Raster.h"

namespace ww {

/// Which cell of a grid lies under each place of a scenario's map. Immutable, so any thread may ask.
class Layout
{
public:
    /// In its place on Earth; without an origin, the map's middle is the grid's. Fails if no part of it is within
    /// 500 km of the origin.
    static Result<Layout> onEarth(const Placement& placement, const glm::ivec2& size,
                                  const std::optional<LonLat>& origin);
    /// Anywhere, with north up and `width` metres from its first column to its last.
    static Layout spread(const glm::ivec2& size, const Vec2& middle, double width);

    /// Cell centres are at whole numbers.
    [[nodiscard]] std::vector<Vec2> cellsAt(std::span<const Vec2> places) const;
    /// The part of the map that the grid takes up, at height 0.
    [[nodiscard]] const Box& extent() const { return m_extent; }

private:
    [[nodiscard]] Vec2 cellAt(const Vec2& xy) const;

    // PROJ is far too slow to call for each sample, and is not thread-safe. The mapping is very smooth, so it is
    // computed on a lattice: over 100 km, interpolating that is off by about a centimetre.
    int m_latticeCells = 128;
    std::vector<Vec2> m_lattice;
    Box m_extent;
};

} // namespace ww
