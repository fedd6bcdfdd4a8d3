#include "terrain/Quadtree.h"

namespace ww {
namespace {

Vec2 wayTo(const TileKey& key, const Vec2& xy)
{
    return glm::abs(xy - glm::clamp(xy, key.corner(), key.corner() + key.size()));
}

void descend(const TileKey& key, const Vec2& eye, double altitude, double split, std::vector<TileKey>& leaves)
{
    if (const Vec2 way = wayTo(key, eye); key.level == 0 || std::max({way.x, way.y, altitude}) > split * key.size()) {
        leaves.push_back(key);
        return;
    }
    for (const int y : {0, 1}) {
        for (const int x : {0, 1})
            descend({key.level - 1, 2 * key.x + x, 2 * key.y + y}, eye, altitude, split, leaves);
    }
}

} // namespace

std::vector<TileKey> selectTiles(const Ground& ground, const Vec3& eye, const TileDetail& detail)
{
    constexpr double viewDistance = 45e3;
    const Vec2 xy = ground.surface().toMap(eye).xy;
    const double altitude = std::abs(ground.altitudeOf(eye));
    const double rootSize = TileKey{TileKey::topLevel}.size();
    const double reach = viewDistance + std::min(altitude, viewDistance);
    const glm::ivec2 first = glm::floor((xy - reach) / rootSize);
    const glm::ivec2 last = glm::floor((xy + reach) / rootSize);
    std::vector<TileKey> leaves;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            descend({TileKey::topLevel, x, y}, xy, altitude, detail.split, leaves);
    }
    std::erase_if(leaves, [&](const TileKey& key) { return glm::length(wayTo(key, xy)) >= reach; });
    return leaves;
}

} // namespace ww
