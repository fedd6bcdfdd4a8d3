#include "core/Hash.h"
#include "document/CoreTypes.h"
#include "terrain/nodes/Operations.h"
#include "terrain/noise/Bands.h"
#include "terrain/planets/PlanetTypes.h"

namespace ww {
namespace {

/// Flat ground is taken for a piece of the Earth.
double radiusOf(const Surface& surface)
{
    return surface.sphere() ? surface.sphere()->radius() : ScenarioType::earthRadius;
}

/// Gives the sine of a place's latitude. Flat ground lies at 45°.
auto latitudeOn(const Surface& surface)
{
    return [perMetre = surface.sphere() ? 1.0 / surface.sphere()->radius() : 0.0,
            fallback = surface.sphere() ? 0.0 : std::sqrt(0.5)](const Vec3& place) {
        return place.z * perMetre + fallback;
    };
}

OperationPtr planetary(const std::shared_ptr<Operation>& made)
{
    made->isGlobal = true;
    return made;
}

class Continents final : public Operation
{
public:
    Continents(double size, double mountains, int seed)
        : m_scale(std::min(size / 150e3, 1.0))
        , m_relief(std::pow(std::min(size / 1e6, 1.0), 0.72))
        , m_mountains(mountains * m_scale)
        , m_land{.frequency = 1.0 / size, .lacunarity = 2.3, .persistence = 0.53, .octaves = 8, .seed = seed}
        , m_chains{.frequency = 2.2 / size, .lacunarity = 2.7, .persistence = 0.4, .octaves = 4, .seed = seed + 20}
        , m_ridges{Fractal::Shape::Ridged, 1.0 / (17e3 * m_scale), 2.27, 0.0, 6, seed + 30}
        , m_hills{Fractal::Shape::Perlin, 1.0 / (9e3 * m_scale), 2.5, 0.42, 6, seed + 40}
    {}

    void run(const Places& places, Inputs& /*inputs*/, std::span<double> values) const override
    {
        const std::size_t count = values.size();
        std::vector<double> buffer(3 * count);
        const std::span chains = std::span(buffer).first(count);
        const std::span ridges = std::span(buffer).subspan(count, count);
        const std::span hills = std::span(buffer).last(count);
        sampleBand(m_land, places, values, Slopes::Seen);
        // A little more than half is sea, and the deep sea has neither hills nor mountains.
        for (double& value : values)
            value -= 0.09;
        const double highest = std::ranges::max(values);
        if (highest > -0.25)
            sampleBand(m_hills, places, hills, Slopes::Seen);
        if (highest > -0.02)
            sampleBand(m_chains, places, chains);
        bool hasMountains = false;
        for (std::size_t i = 0; i < count && highest > -0.02; ++i) {
            // Chains run where their noise changes its sign.
            chains[i] = ease((0.24 - std::abs(chains[i])) * (1.0 / 0.24)) * ease((values[i] + 0.02) * 16.0);
            hasMountains = hasMountains || chains[i] > 0.0;
        }
        if (hasMountains)
            sampleBand(m_ridges, places, ridges);
        for (std::size_t i = 0; i < count; ++i) {
            const double land = values[i];
            const double base = 500.0 * land + 700.0 * std::max(land, 0.0) * land - 3600.0 * ease((-0.08 - land) * 2.5);
            values[i] = base * m_relief
                        + hills[i] * m_scale * (40.0 * ease(2.5 + 10.0 * land) + 170.0 * ease(land * 4.0))
                        + m_mountains * chains[i] * (1300.0 + (1250.0 + 600.0 * hills[i]) * ridges[i]);
        }
    }

private:
    double m_scale;  ///< Of hills and mountains, which on a small planet are small too.
    double m_relief; ///< Likewise, of the continents' heights.
    double m_mountains;
    Fractal m_land;
    Fractal m_chains;
    Fractal m_ridges;
    Fractal m_hills;
};

/// The depth of craters that lie each within one cell of a lattice, in widths of a cell.
double craterAt(const Vec3& place, std::uint64_t seed, double amount)
{
    const Vec3 cell = glm::floor(place);
    const std::uint64_t luck = hashOf(seed + std::uint64_t(std::int64_t(glm::dot(cell, Vec3(1619, 31337, 6971)))));
    const auto drawn = [luck](unsigned byte) { return double(luck >> (8U * byte) & 255U) / 255.0; };
    const double reach = 0.24 + 0.26 * drawn(0) * drawn(1);
    const Vec3 middle = cell + reach + Vec3(drawn(2), drawn(3), drawn(4)) * (1.0 - 2.0 * reach);
    const double out = glm::distance(place, middle) / reach;
    if (out >= 1.0 || drawn(5) >= amount)
        return 0.0;
    constexpr double rim = 0.62;
    const double ejecta = (1.0 - out) / (1.0 - rim);
    return reach * (out < rim ? 0.07 - 0.3 * (1.0 - out * out / (rim * rim)) : 0.07 * ejecta * ejecta);
}

} // namespace

int PlanetaryType::seedOf(const NodeSource& source) const
{
    // Noise takes the next seed for its next layer, so seeds that are near each other must be far apart.
    return int(hashOf(source[seed], planetOf(source.document).get(planetTypes().planet.seed)) % 1'000'000);
}

Result<OperationPtr> ContinentsType::compile(const NodeSource& source) const
{
    return planetary(std::make_shared<Continents>(radiusOf(source.inputs.surface()) * toSi(source[size], Unit::Percent),
                                                  toSi(source[mountains], Unit::Percent), seedOf(source)));
}

Result<OperationPtr> CratersType::compile(const NodeSource& source) const
{
    return planetary(operation(
        [widest = 0.9 * radiusOf(source.inputs.surface()), number = seedOf(source),
         many = toSi(source[amount], Unit::Percent)](const Places& places, Inputs& inputs, std::span<double> values) {
            std::ranges::copy(inputs[0], values.begin());
            for (int layer = 0; widest * std::pow(0.55, layer) > std::max(6.0 * places.spacing, 25.0); ++layer) {
                const double width = widest * std::pow(0.55, layer);
                // Large craters are shallow.
                const double depth = width / std::sqrt(1.0 + width / 40e3);
                for (std::size_t i = 0; i < values.size(); ++i)
                    values[i] += depth * craterAt(places.world[i] / width + 0.31 * layer, hashOf(number, layer), many);
            }
        }));
}

Result<OperationPtr> WarmthType::compile(const NodeSource& source) const
{
    const Surface& surface = source.inputs.surface();
    const Fractal currents{Fractal::Shape::Perlin, 3.0 / radiusOf(surface), 3.0, 0.45, 3, seedOf(source) + 50};
    return planetary(operation([currents, sineAt = latitudeOn(surface), more = source[warmth]](
                                   const Places& places, Inputs& /*inputs*/, std::span<double> values) {
        sampleBand(currents, places, values);
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double polar = sineAt(places.world[i]) * sineAt(places.world[i]);
            values[i] = more + 17.0 - polar * (10.0 + 24.0 * polar) + 2.5 * values[i];
        }
    }));
}

Result<OperationPtr> RainBeltsType::compile(const NodeSource& source) const
{
    const Surface& surface = source.inputs.surface();
    const Fractal winds{Fractal::Shape::Perlin, 3.0 / radiusOf(surface), 2.8, 0.55, 5, seedOf(source) + 60};
    return planetary(operation([winds, sineAt = latitudeOn(surface), scale = toSi(source[strength], Unit::Percent)](
                                   const Places& places, Inputs& /*inputs*/, std::span<double> values) {
        sampleBand(winds, places, values);
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double dry = ease(1.15 - std::abs(std::abs(sineAt(places.world[i])) - 0.41) * 4.0);
            values[i] = scale * (0.06 - 0.5 * dry + 0.24 * values[i]);
        }
    }));
}

} // namespace ww
