#include "geo/Layout.h"

#include "core/Tr.h"

namespace ww {
namespace {

Box extentOnMap(const Placement& placement, const Vec2& size, const Projection& toMap)
{
    constexpr double reach = 500e3;
    constexpr int steps = 32;
    Box extent;
    for (int j = 0; j <= steps; ++j) {
        for (int i = 0; i <= steps; ++i) {
            if (const std::optional<Vec2> xy = toMap.forward(placement.at(size * Vec2(i, j) / double(steps))))
                extent.include(Vec3(glm::clamp(*xy, -reach, reach), 0.0));
        }
    }
    return extent;
}

} // namespace

Result<Layout> Layout::onEarth(const Placement& placement, const glm::ivec2& size, const std::optional<LonLat>& origin)
{
    const Vec2 middleCell = Vec2(size) / 2.0;
    if (placement.crs.isEmpty())
        return Problem{Tr::tr("The file does not say where on Earth it lies."),
                       Tr::tr("Import it, instead of copying it into the scenario.")};
    const Result<LonLat> centre = placement.lonLatAt(middleCell);
    const Result<Projection> toMap =
        centre ? Projection::between(placement.crs, mapCrs(origin.value_or(*centre))) : centre.problem();
    if (!toMap)
        return toMap.problem();

    const Problem tooFar{Tr::tr("The file lies far from the scenario’s place on Earth."),
                         Tr::tr("Import it again, or correct the scenario’s longitude and latitude.")};
    Layout layout;
    layout.m_extent = extentOnMap(placement, size, *toMap);
    const Vec2 span(layout.m_extent.high - layout.m_extent.low);
    if (span.x <= 0.0 || span.y <= 0.0)
        return tooFar;

    // PROJ gives longitudes within ±180°, but a file may count on past the date line.
    const Vec2 middle = placement.at(middleCell);
    const bool isInDegrees = std::abs(std::remainder(middle.x - centre->longitude, 360.0)) < 0.1
                             && std::abs(middle.y - centre->latitude) < 0.1;
    const glm::dmat2 toCells = glm::inverse(placement.axes);
    const int cells = layout.m_latticeCells;
    for (int j = 0; j <= cells; ++j) {
        for (int i = 0; i <= cells; ++i) {
            std::optional<Vec2> source = toMap->backward(Vec2(layout.m_extent.low) + span * Vec2(i, j) / double(cells));
            if (!source)
                return tooFar;
            if (isInDegrees)
                source->x = middle.x + std::remainder(source->x - middle.x, 360.0);
            layout.m_lattice.push_back(toCells * (*source - placement.corner) - 0.5);
        }
    }
    return layout;
}

Layout Layout::spread(const glm::ivec2& size, const Vec2& middle, double width)
{
    const Vec2 last = glm::max(Vec2(size - 1), 1.0);
    const Vec2 half = last * (width / last.x) / 2.0;
    Layout layout;
    layout.m_extent = {Vec3(middle - half, 0.0), Vec3(middle + half, 0.0)};
    layout.m_latticeCells = 1;
    layout.m_lattice = {{0.0, last.y}, last, {0.0, 0.0}, {last.x, 0.0}};
    return layout;
}

std::vector<Vec2> Layout::cellsAt(std::span<const Vec2> places) const
{
    std::vector<Vec2> cells(places.size());
    std::ranges::transform(places, cells.begin(), [this](const Vec2& xy) { return cellAt(xy); });
    return cells;
}

Vec2 Layout::cellAt(const Vec2& xy) const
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

} // namespace ww
