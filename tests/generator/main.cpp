// Makes a planet with no document and no window: its own heights go into the library's tiles, and then its own mesher
// works on the library's quadtree.

#include "terrain/TileStreamer.h"

#include <cstdio>

namespace {

using namespace ww;

constexpr double radius = 50'000.0;

double heightOver(const Vec3& direction)
{
    return 400.0 * std::sin(9.0 * direction.x) * std::cos(7.0 * direction.z);
}

/// A sampler of heights.
class Swells final : public Operation
{
public:
    void run(const Places& places, Inputs& /*inputs*/, std::span<double> heights) const override
    {
        std::ranges::transform(places.world, heights.begin(),
                               [](const Vec3& place) { return heightOver(place / radius); });
    }
};

/// A mesher: one quadrangle for a tile.
std::array<Vec3, 4> quadrangleOf(const Ground& ground, const TileKey& key)
{
    const Tiling tiling(ground.surface());
    const Box area = tiling.areaOf(key);
    const auto at = [&](double x, double y) { return ground.pointAt(tiling.mapAt(key.face, {x, y})); };
    return {at(area.low.x, area.low.y), at(area.high.x, area.low.y), at(area.high.x, area.high.y),
            at(area.low.x, area.high.y)};
}

} // namespace

int main()
{
    const auto sphere = std::make_shared<const Sphere>(radius, LonLat{10.0, 45.0});
    const GroundPtr ground = naturalGround(sphere, std::array<OperationPtr, 1>{std::make_shared<Swells>()});
    const TileDetail detail{.cells = 32};
    const std::vector<TileKey> keys = selectTiles(*ground, ground->pointAt({0.0, 0.0}) + Vec3(0.0, 0.0, 100.0), detail);

    double error = 0.0;
    for (const TilePtr& tile : buildTiles(*ground, keys, detail)) {
        const Vec3 fromCentre = sphere->body().toLocal(tile->origin + Vec3(tile->vertices.front().position));
        error = std::max(error, std::abs(glm::length(fromCentre) - radius - heightOver(glm::normalize(fromCentre))));
    }
    double area = 0.0;
    for (const TileKey& key : keys) {
        const auto [a, b, c, d] = quadrangleOf(*ground, key);
        area += glm::length(glm::cross(c - a, d - b)) / 2.0;
    }
    const double share = area / (4.0 * pi * radius * radius);
    std::printf("%zu tiles, within %.3f m of the sampler. The quadrangles have %.2f of the sphere's area.\n",
                keys.size(), error, share);
    return keys.size() > 6 && error < 0.05 && share > 0.6 && share < 1.05 ? 0 : 1;
}
