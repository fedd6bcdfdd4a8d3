#pragma once

#include "geo/Raster.h"

namespace ww {

/// A raster laid out on a scenario's map. Immutable, so any thread may sample it.
class Elevation
{
public:
    /// In its place on Earth; without an origin, the map's middle is the raster's. Fails if no part of it is within
    /// 500 km of the origin.
    static Result<Elevation> place(RasterPtr raster, const std::optional<LonLat>& origin);
    /// Anywhere, with north up and `width` metres from its first column to its last.
    static Elevation spread(RasterPtr raster, const Vec2& middle, double width);

    /// Passes through the file's values. Beyond its edge the ground eases to the edge's mean height.
    /// `spacing` is about how far apart the places are, or 0 for all the detail.
    void sample(std::span<const Vec2> places, double spacing, std::span<double> heights) const;
    /// The part of the map that the raster takes up, at height 0.
    [[nodiscard]] const Box& extent() const { return m_extent; }

private:
    explicit Elevation(RasterPtr raster);

    [[nodiscard]] Vec2 cellAt(const Vec2& xy) const;

    // PROJ is far too slow to call for each sample, and is not thread-safe. The mapping is very smooth, so it is
    // computed on a lattice: over 100 km, interpolating that is off by about a centimetre.
    int m_latticeCells = 128;
    std::vector<Vec2> m_lattice;
    RasterPtr m_raster;
    Box m_extent;
    double m_edgeHeight = 0.0;
};

} // namespace ww
