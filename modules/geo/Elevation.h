#pragma once

#include "geo/Raster.h"

namespace ww {

/// A raster laid out on a scenario's map. Immutable, so any thread may sample it.
class Elevation
{
public:
    /// Fails if no part of the raster is within 500 km of the origin.
    static Result<Elevation> place(Raster raster, const LonLat& origin);

    /// Passes through the file's values. Beyond its edge the ground eases to the edge's mean height.
    [[nodiscard]] double heightAt(const Vec2& xy) const;
    [[nodiscard]] bool covers(const Vec2& xy) const;
    /// The part of the map that the raster takes up, at height 0.
    [[nodiscard]] const Box& extent() const { return m_extent; }

private:
    [[nodiscard]] Vec2 cellAt(const Vec2& xy) const;

    // PROJ is far too slow to call for each sample, and is not thread-safe. The mapping is very smooth, so it is
    // computed on a lattice: over 100 km, interpolating that is off by about a centimetre.
    static constexpr int latticeCells = 128;

    Raster m_raster;
    Box m_extent;
    std::vector<Vec2> m_lattice;
    double m_edgeHeight = 0.0;
};

} // namespace ww
