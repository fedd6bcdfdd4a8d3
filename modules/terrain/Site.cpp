#include "terrain/Site.h"

#include "terrain/noise/Bands.h"

#include <libnoise/noise.h>

namespace ww {
namespace {

/// The width and the strength of each layer of the noise that makes patches.
constexpr std::array<std::pair<double, double>, 3> patchLayers{{{1.0, 1.0}, {0.345, 0.55}, {0.1, 0.25}}};
constexpr double patchDepth = 0.37;

double patchNoise(const Vec3& world, double size, int seed)
{
    double sum = 0.0;
    for (const auto& [width, strength] : patchLayers) {
        const Vec3 place = world / (size * width);
        sum += strength * noise::GradientCoherentNoise3D(place.x, place.y, place.z + patchDepth, seed++);
    }
    return sum;
}

double patchFrom(double noise, double share)
{
    const double sparse = 1.0 - 2.0 * share;
    const double edge = sparse * sparse * sparse + sparse * 0.6;
    return ease((noise - edge + 0.08) * 5.0);
}

constexpr double woodSize = 900.0;
constexpr int woodSeed = 11;

/// patchNoise() for many places at once.
void sampleFlatWoods(const Places& places, std::span<double> sums)
{
    std::vector<Vec3> points(places.size());
    std::vector<double> values(places.size());
    for (int seed = woodSeed; const auto& [width, strength] : patchLayers) {
        std::ranges::transform(places.world, points.begin(), [perMetre = 1.0 / (woodSize * width)](const Vec3& place) {
            return place * perMetre + Vec3(0.0, 0.0, patchDepth);
        });
        Fractal{.octaves = 1, .seed = seed++}.sample(points, values);
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += strength * values[i];
    }
}

} // namespace

void findWildwood(const Ground& ground, const Places& places, std::span<const double> heights, std::span<Makeup> makeup)
{
    const double forest = ground.cover().forest;
    if (forest == 0.0 || places.size() == 0 || std::ranges::max(heights) < ground.waters().seaLevel() - 50.0)
        return;
    const bool isPlanet = ground.surface().sphere() != nullptr;
    std::vector<double> noise(places.size());
    if (isPlanet)
        sampleBand({Fractal::Shape::Perlin, 0.15 / woodSize, 3.4, 0.9, 4, woodSeed}, places, noise);
    else
        sampleFlatWoods(places, noise);
    // From high over a planet, woods and clearings merge.
    const double merged = isPlanet ? ease(places.spacing / (3.0 * woodSize)) : 0.0;
    for (std::size_t i = 0; i < noise.size(); ++i) {
        // A planet has whole countries of steppe, and of forest.
        const double share = isPlanet ? std::min(forest * 2.0 * ease((makeup[i].moisture - 0.3) * 1.5), 1.0) : forest;
        makeup[i].wildness = isPlanet ? 0.65 * noise[i] : noise[i];
        makeup[i].wildwood = glm::mix(patchFrom(makeup[i].wildness, share), share, merged);
    }
}

double Site::temperature() const
{
    constexpr double atTreeLine = 10.0;
    return atTreeLine + (ground.cover().treeLine - feltHeight()) / Cover::metresPerDegree;
}

double Site::soil() const
{
    return ease((-waterDepth - 2.0) * (1.0 / 3.0))
           * ease((0.5 - std::max(makeup.rock, std::max(makeup.sand, makeup.snow))) * (1.0 / 0.3));
}

double Site::woods() const
{
    if (waterDepth >= -2.0 || (makeup.wildwood == 0.0 && makeup.forest <= 0.0))
        return 0.0;
    const double suits = ease((levelness - 0.7) * (1.0 / 0.12)) * ease((makeup.moisture - 0.3) * 5.0)
                         * ease((ground.cover().treeLine - feltHeight() - 60.0 * makeup.wildness) * (1.0 / 120.0));
    const double room =
        sample.clearance == infinity ? 1.0 : ease((2.5 - sample.dug) * 0.5) * ease((sample.clearance - 7.0) / 7.0);
    return std::min(std::max(makeup.wildwood * suits + makeup.forest, 0.0), 1.0) * room * soil();
}

double patchAt(const Vec3& world, double size, double share, int seed)
{
    return share >= 1.0 || share <= 0.0 ? share : patchFrom(patchNoise(world, size, seed), share);
}

} // namespace ww
