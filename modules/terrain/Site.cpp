#include "terrain/Site.h"

#include <libnoise/noise.h>

namespace ww {
namespace {

double patchNoise(const Vec3& world, double size, int seed)
{
    const auto layer = [&](double share, int number) {
        const Vec3 place = world / (size * share);
        return noise::GradientCoherentNoise3D(place.x, place.y, place.z + 0.37, seed + number);
    };
    return layer(1.0, 0) + 0.55 * layer(0.345, 1) + 0.25 * layer(0.1, 2);
}

double patchFrom(double noise, double share)
{
    const double sparse = 1.0 - 2.0 * share;
    const double edge = sparse * sparse * sparse + sparse * 0.6;
    return glm::smoothstep(edge - 0.08, edge + 0.12, noise);
}

} // namespace

Site::Site(const Ground& land, const Vec2& place, const GroundSample& found, const Makeup& madeOf)
    : ground(land)
    , xy(place)
    , sample(found)
    , makeup(madeOf)
    , waterDepth(land.waters().levelAt(place) - found.height)
{}

double Site::temperature() const
{
    constexpr double atTreeLine = 10.0;
    return atTreeLine + (ground.cover().treeLine - feltHeight()) / Cover::metresPerDegree;
}

double Site::soil() const
{
    return glm::smoothstep(2.0, 5.0, -waterDepth)
           * (1.0 - glm::smoothstep(0.2, 0.5, std::max({makeup.rock, makeup.sand, makeup.snow})));
}

double Site::woods() const
{
    const Cover& cover = ground.cover();
    const double room =
        soil() * (1.0 - glm::smoothstep(0.5, 2.5, sample.dug)) * glm::smoothstep(7.0, 14.0, sample.clearance);
    const double suits = glm::smoothstep(0.7, 0.82, levelness) * glm::smoothstep(0.3, 0.5, makeup.moisture);
    double wild = 0.0;
    if (room > 0.0 && suits > 0.0 && cover.forest > 0.0 && feltHeight() < cover.treeLine + 120.0) {
        const double patch = patchNoise(ground.surface().toWorld({xy}), 900.0, 11);
        wild = patchFrom(patch, cover.forest) * suits
               * (1.0 - glm::smoothstep(-120.0, 0.0, feltHeight() - cover.treeLine + 60.0 * patch));
    }
    return std::clamp(wild + makeup.forest, 0.0, 1.0) * room;
}

double patchAt(const Vec3& world, double size, double share, int seed)
{
    return share >= 1.0 || share <= 0.0 ? share : patchFrom(patchNoise(world, size, seed), share);
}

} // namespace ww
