#pragma once

#include "geo/Layout.h"

namespace ww {

/// A raster laid out on a scenario's map. Immutable, so any thread may sample it.
class Elevation
{
public:
    Elevation(RasterPtr raster, Layout layout);

    /// Passes through the file's values. Beyond its edge the ground eases to the edge's mean height.
    /// `spacing` is about how far apart the places are, or 0 for all the detail.
    void sample(std::span<const Vec2> places, double spacing, std::span<double> heights) const;

    [[nodiscard]] const Box& extent() const { return m_layout.extent(); }

private:
    RasterPtr m_raster;
    Layout m_layout;
    double m_edgeHeight;
};

} // namespace ww
