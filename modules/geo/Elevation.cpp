#include "geo/Elevation.h"

#include "core/Tr.h"

#include <numeric>

namespace ww {
namespace {

constexpr double reach = 500e3;

Box extentOnMap(const Raster& raster, const Projection& toMap)
{
    constexpr int steps = 32;
    Box extent;
    for (int j = 0; j <= steps; ++j) {
        for (int i = 0; i <= steps; ++i) {
            if (const std::optional<Vec2> xy =
                    toMap.forward(raster.placement().at(Vec2(raster.size()) * Vec2(i, j) / double(steps))))
                extent.include(Vec3(glm::clamp(*xy, -reach, reach), 0.0));
        }
    }
    return extent;
}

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

Elevation::Elevation(RasterPtr raster) : m_raster(std::move(raster)), m_edgeHeight(meanOfEdge(*m_raster)) {}

Result<Elevation> Elevation::place(RasterPtr raster, const std::optional<LonLat>& origin)
{
    const Placement placement = raster->placement();
    const Vec2 middleCell = Vec2(raster->size()) / 2.0;
    if (placement.crs.isEmpty())
        return Problem{Tr::tr("The file does not say where on Earth it lies."),
                       Tr::tr("Import it, instead of copying it into the scenario.")};
    const Result<LonLat> centre = placement.lonLatAt(middleCell);
    const Result<Projection> toMap =
        centre ? Projection::between(placement.crs, mapCrs(origin.value_or(*centre))) : centre.problem();
    if (!toMap)
        return toMap.problem();
    const Problem tooFar{Tr::tr("The elevation file lies far from the scenario’s place on Earth."),
                         Tr::tr("Import it again, or correct the scenario’s longitude and latitude.")};

    Elevation elevation(std::move(raster));
    elevation.m_extent = extentOnMap(*elevation.m_raster, *toMap);
    const Vec2 size(elevation.m_extent.high - elevation.m_extent.low);
    if (size.x <= 0.0 || size.y <= 0.0)
        return tooFar;

    // PROJ gives longitudes within ±180°, but a file may count on past the date line.
    const Vec2 middle = placement.at(middleCell);
    const bool isInDegrees = std::abs(std::remainder(middle.x - centre->longitude, 360.0)) < 0.1
                             && std::abs(middle.y - centre->latitude) < 0.1;
    const glm::dmat2 toCells = glm::inverse(placement.axes);
    const int cells = elevation.m_latticeCells;
    for (int j = 0; j <= cells; ++j) {
        for (int i = 0; i <= cells; ++i) {
            std::optional<Vec2> source =
                toMap->backward(Vec2(elevation.m_extent.low) + size * Vec2(i, j) / double(cells));
            if (!source)
                return tooFar;
            if (isInDegrees)
                source->x = middle.x + std::remainder(source->x - middle.x, 360.0);
            elevation.m_lattice.push_back(toCells * (*source - placement.corner) - 0.5);
        }
    }
    return elevation;
}

Elevation Elevation::spread(RasterPtr raster, const Vec2& middle, double width)
{
    const Vec2 last = glm::max(Vec2(raster->size() - 1), 1.0);
    const Vec2 half = last * (width / last.x) / 2.0;
    Elevation elevation(std::move(raster));
    elevation.m_extent = {Vec3(middle - half, 0.0), Vec3(middle + half, 0.0)};
    elevation.m_latticeCells = 1;
    elevation.m_lattice = {{0.0, last.y}, last, {0.0, 0.0}, {last.x, 0.0}};
    return elevation;
}

Vec2 Elevation::cellAt(const Vec2& xy) const
{
    const Vec2 place = (xy - Vec2(m_extent.low)) / Vec2(m_extent.high - m_extent.low) * double(m_latticeCells);
    const auto cellOf = [this](double value) {
        return static_cast<int>(std::fmin(std::fmax(value, 0.0), m_latticeCells - 1));
    };
    const glm::ivec2 first(cellOf(place.x), cellOf(place.y));
    const Vec2 t = place - Vec2(first);
    const std::size_t south = std::size_t(first.y) * (m_latticeCells + 1) + first.x;
    const std::size_t north = south + m_latticeCells + 1;
    return glm::mix(glm::mix(m_lattice[south], m_lattice[south + 1], t.x),
                    glm::mix(m_lattice[north], m_lattice[north + 1], t.x), t.y);
}

void Elevation::sample(std::span<const Vec2> places, double spacing, std::span<double> heights) const
{
    const Vec2 size = m_raster->size();
    std::vector<Vec2> cells(places.size());
    std::ranges::transform(places, cells.begin(), [this](const Vec2& xy) { return cellAt(xy); });
    m_raster->sample(cells, spacing * size.x / (m_extent.high.x - m_extent.low.x), heights);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Vec2 beyond = glm::max(glm::abs(cells[i] + 0.5 - size / 2.0) - size / 2.0, 0.0);
        heights[i] = glm::mix(heights[i], m_edgeHeight,
                              glm::smoothstep(0.0, 0.15 * std::max(size.x, size.y), glm::length(beyond)));
    }
}

} // namespace ww
