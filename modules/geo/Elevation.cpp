#include "geo/Elevation.h"

#include "core/Tr.h"

namespace ww {
namespace {

constexpr double reach = 500e3;

Box extentOnMap(const Raster& raster, const Projection& toMap)
{
    constexpr int steps = 32;
    Box extent;
    for (int j = 0; j <= steps; ++j) {
        for (int i = 0; i <= steps; ++i) {
            const Vec2 cell = Vec2(raster.columns, raster.rows) * Vec2(i, j) / double(steps);
            if (const std::optional<Vec2> xy = toMap.forward(raster.corner + raster.axes * cell))
                extent.include(Vec3(glm::clamp(*xy, -reach, reach), 0.0));
        }
    }
    return extent;
}

double meanOfEdge(const Raster& raster)
{
    constexpr int steps = 64;
    const Vec2 last(raster.columns - 1, raster.rows - 1);
    double sum = 0.0;
    for (int i = 0; i < steps; ++i) {
        const double t = double(i) / steps;
        for (const Vec2& place : {Vec2(t, 0), Vec2(t, 1), Vec2(0, t), Vec2(1, t)})
            sum += raster.interpolate(place * last);
    }
    return sum / (4 * steps);
}

} // namespace

Result<Elevation> Elevation::place(Raster raster, const LonLat& origin)
{
    const Result<Projection> toMap = Projection::between(raster.crs, mapCrs(origin));
    if (!toMap)
        return toMap.problem();
    const Problem tooFar{Tr::tr("The elevation file lies far from the scenario’s place on Earth."),
                         Tr::tr("Import it again, or correct the scenario’s longitude and latitude.")};

    Elevation elevation;
    elevation.m_extent = extentOnMap(raster, *toMap);
    const Vec2 size(elevation.m_extent.high - elevation.m_extent.low);
    if (size.x <= 0.0 || size.y <= 0.0)
        return tooFar;

    // PROJ gives longitudes within ±180°, but a file may count on past the date line.
    const Vec2 middle = raster.corner + raster.axes * Vec2(raster.columns, raster.rows) / 2.0;
    const bool isInDegrees = std::abs(std::remainder(middle.x - raster.centre.longitude, 360.0)) < 0.1
                             && std::abs(middle.y - raster.centre.latitude) < 0.1;
    const glm::dmat2 toCells = glm::inverse(raster.axes);
    for (int j = 0; j <= latticeCells; ++j) {
        for (int i = 0; i <= latticeCells; ++i) {
            std::optional<Vec2> source =
                toMap->backward(Vec2(elevation.m_extent.low) + size * Vec2(i, j) / double(latticeCells));
            if (!source)
                return tooFar;
            if (isInDegrees)
                source->x = middle.x + std::remainder(source->x - middle.x, 360.0);
            elevation.m_lattice.push_back(toCells * (*source - raster.corner) - 0.5);
        }
    }
    elevation.m_edgeHeight = meanOfEdge(raster);
    elevation.m_raster = std::move(raster);
    return elevation;
}

Vec2 Elevation::cellAt(const Vec2& xy) const
{
    const Vec2 place = (xy - Vec2(m_extent.low)) / Vec2(m_extent.high - m_extent.low) * double(latticeCells);
    const glm::ivec2 first = glm::clamp(glm::floor(place), 0.0, latticeCells - 1.0);
    const Vec2 t = place - Vec2(first);
    const std::size_t south = std::size_t(first.y) * (latticeCells + 1) + first.x;
    const std::size_t north = south + latticeCells + 1;
    return glm::mix(glm::mix(m_lattice[south], m_lattice[south + 1], t.x),
                    glm::mix(m_lattice[north], m_lattice[north + 1], t.x), t.y);
}

bool Elevation::covers(const Vec2& xy) const
{
    const Vec2 cell = cellAt(xy) + 0.5;
    return cell.x >= 0.0 && cell.y >= 0.0 && cell.x <= m_raster.columns && cell.y <= m_raster.rows;
}

double Elevation::heightAt(const Vec2& xy) const
{
    const Vec2 cell = cellAt(xy);
    const Vec2 size(m_raster.columns, m_raster.rows);
    const Vec2 beyond = glm::max(glm::abs(cell + 0.5 - size / 2.0) - size / 2.0, 0.0);
    const double faded = glm::smoothstep(0.0, 0.15 * std::max(size.x, size.y), glm::length(beyond));
    return faded < 1.0 ? glm::mix(m_raster.interpolate(cell), m_edgeHeight, faded) : m_edgeHeight;
}

} // namespace ww
