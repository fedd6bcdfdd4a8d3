#include "geo/Elevation.h"

#include <numeric>

namespace ww {
namespace {

double meanOfEdge(const Raster& raster)
{
    constexpr int steps = 64;
    std::vector<Vec2> cells;
    for (int i = 0; i < steps; ++i) {
        const double t = double(i) / steps;
        for (const Vec2& place : {Vec2(t, 0), Vec2(t, 1), Vec2(0, t), Vec2(1, t)})
            cells.push_back(place * Vec2(raster.size() - 1));
    }
    std::vector<double> heights(cells.size());
    raster.sample(cells, infinity, heights);
    return std::accumulate(heights.begin(), heights.end(), 0.0) / (4 * steps);
}

} // namespace

Elevation::Elevation(RasterPtr raster, Layout layout)
    : m_raster(std::move(raster))
    , m_layout(std::move(layout))
    , m_edgeHeight(meanOfEdge(*m_raster))
{}

void Elevation::sample(std::span<const Vec2> places, double spacing, std::span<double> heights) const
{
    const Vec2 size = m_raster->size();
    const std::vector<Vec2> cells = m_layout.cellsAt(places);
    m_raster->sample(cells, spacing * size.x / (extent().high.x - extent().low.x), heights);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Vec2 beyond = glm::max(glm::abs(cells[i] + 0.5 - size / 2.0) - size / 2.0, 0.0);
        heights[i] = glm::mix(heights[i], m_edgeHeight,
                              glm::smoothstep(0.0, 0.15 * std::max(size.x, size.y), glm::length(beyond)));
    }
}

} // namespace ww
