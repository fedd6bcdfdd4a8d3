#include "terrain/planets/GlobalGround.h"

#include "core/Sphere.h"
#include "terrain/noise/Bands.h"

namespace ww {
namespace {

class GlobalGround final : public Operation
{
public:
    GlobalGround(RasterPtr raster, double radius)
        : m_raster(std::move(raster))
        , m_radius(radius)
        , m_step(m_raster->placement().axes[0].x, m_raster->placement().axes[1].y)
        , m_first(m_raster->placement().at(Vec2(0.5)))
        , m_cellSize(radius * glm::radians(std::abs(m_step.y)))
        , m_detail{.frequency = 1.7 / m_cellSize,
                   .lacunarity = 2.3,
                   .octaves = std::clamp(int(std::log(m_cellSize / 60.0) / std::log(2.3)), 1, 10)}
    {
        isGlobal = true;
        for (const int pole : {0, 1}) {
            const Vec2 cell = cellOf({0.0, 180.0 * pole - 90.0});
            m_raster->sample({&cell, 1}, 0.0, std::span(m_poles).subspan(pole, 1));
        }
    }

    void run(const Places& places, Inputs& /*inputs*/, std::span<double> values) const override
    {
        std::vector<Vec2> cells(places.size());
        std::ranges::transform(places.world, cells.begin(),
                               [this](const Vec3& place) { return cellOf(Sphere::lonLatOf(place)); });
        const double spacing = places.spacing / m_cellSize;
        m_raster->sample(cells, spacing, values);
        const double last = m_raster->size().x - 1;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            // Between the last column and the first.
            if (const Vec2 again(0.0, cells[i].y); cells[i].x > last) {
                double other = 0.0;
                m_raster->sample({&again, 1}, spacing, {&other, 1});
                values[i] = glm::mix(values[i], other, (cells[i].x - last) / (360.0 / m_step.x - last));
            }
            // A pole has one height, from whichever side.
            values[i] = glm::mix(m_poles.at(places.world[i].z > 0.0 ? 1 : 0), values[i],
                                 ease(glm::length(Vec2(places.world[i])) / (0.45 * m_cellSize)));
        }
        if (spacing < 0.5)
            addDetail(places, cells, values);
    }

private:
    /// Cell centres are at whole numbers.
    [[nodiscard]] Vec2 cellOf(const LonLat& place) const
    {
        return Vec2(glm::mod(place.longitude - m_first.x, 360.0), place.latitude - m_first.y) / m_step;
    }

    /// What the noise is at the samples is taken from it, so it is 0 there without being smooth there.
    void addDetail(const Places& places, std::span<const Vec2> cells, std::span<double> values) const
    {
        std::vector<Vec3> corners;
        std::vector<std::size_t> firstCorners(cells.size());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            for (int corner = 0; corner < 4 && (i == 0 || glm::floor(cells[i]) != glm::floor(cells[i - 1])); ++corner) {
                const Vec2 place = m_first + (glm::floor(cells[i]) + Vec2(glm::ivec2(corner % 2, corner / 2))) * m_step;
                corners.push_back(m_radius * Sphere::directionOf({place.x, std::clamp(place.y, -90.0, 90.0)}));
            }
            firstCorners[i] = corners.size() - 4;
        }
        std::vector<double> noise(cells.size());
        std::vector<double> atCorners(corners.size());
        sampleBand(m_detail, places, noise, Slopes::Seen);
        sampleBand(m_detail, {{}, corners, places.spacing}, atCorners);
        const double roughness = std::min(std::pow(m_cellSize / 111e3, 0.7), 1.0);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const double* at = &atCorners[firstCorners[i]];
            const Vec2 t = glm::smoothstep(0.0, 1.0, glm::fract(cells[i]));
            const double nearPole = ease(glm::length(Vec2(places.world[i])) / m_cellSize);
            // Highlands are rougher than plains and shores.
            values[i] += (noise[i] - glm::mix(glm::mix(at[0], at[1], t.x), glm::mix(at[2], at[3], t.x), t.y))
                         * roughness * nearPole * (25.0 + 0.35 * std::clamp(values[i], 0.0, 2500.0));
        }
    }

    RasterPtr m_raster;
    double m_radius;
    Vec2 m_step; ///< In degrees, as the next is.
    Vec2 m_first;
    double m_cellSize;
    Fractal m_detail;
    std::array<double, 2> m_poles{};
};

} // namespace

bool coversGlobe(const Placement& placement, const glm::ivec2& size)
{
    const Vec2 span = placement.axes * Vec2(size);
    const Vec2 cell(placement.axes[0].x, std::abs(placement.axes[1].y));
    if (placement.crs.isEmpty() || placement.axes[0].y != 0.0 || std::abs(span.x - 360.0) > 1.5 * cell.x
        || std::abs(std::abs(span.y) - 180.0) > 1.5 * cell.y)
        return false;
    // A file in metres may be 360 by 180 too.
    const Result<LonLat> place = placement.lonLatAt(Vec2(size) * 0.3);
    return place && std::abs(place->latitude - placement.at(Vec2(size) * 0.3).y) < 0.1;
}

OperationPtr globalGround(RasterPtr raster, double radius)
{
    return std::make_shared<GlobalGround>(std::move(raster), radius);
}

} // namespace ww
