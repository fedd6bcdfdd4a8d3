#include "terrain/Quadtree.h"

namespace ww {
namespace {

double flatReach(double altitude)
{
    constexpr double viewDistance = 45e3;
    return viewDistance + std::min(altitude, viewDistance);
}

Vec2 wayToSquare(const Vec2& place)
{
    return glm::abs(place - glm::clamp(place, 0.0, 1.0));
}

void descend(const Lookout& lookout, const TileKey& key, std::vector<TileKey>& leaves)
{
    if (!lookout.reaches(key))
        return;
    if (!lookout.divides(key)) {
        leaves.push_back(key);
        return;
    }
    for (const TileKey& child : key.children())
        descend(lookout, child, leaves);
}

} // namespace

double TileDetail::splitAt(const Tiling& tiling, int level) const
{
    if (!tiling.sphere())
        return split;
    // A planet has more levels in sight than flat ground has, so where tiles are fine it makes do with fewer of each.
    const Range factors = cells >= 64 ? Range{0.85, 1.35} : Range{1.0, 3.0};
    return std::max(split * glm::mix(factors.low, factors.high, ease((level - tiling.topLevel() + 9) / 6.0)), 1.1);
}

Lookout::Lookout(const Ground& ground, const Vec3& eye, const TileDetail& detail)
    : m_tiling(ground.surface())
    , m_detail(detail)
    , m_heights(ground.heights())
    , m_place(m_tiling.cubePoint(eye))
    , m_altitude(std::abs(ground.altitudeOf(eye)))
{
    if (const Sphere* sphere = m_tiling.sphere()) {
        const Vec3 way = sphere->body().toLocal(eye);
        m_direction = glm::normalize(way);
        m_horizon = std::acos(std::min((sphere->radius() + m_heights.low) / glm::length(way), 1.0));
    }
}

std::vector<TileKey> Lookout::roots() const
{
    std::vector<TileKey> keys;
    for (int face = 0; m_tiling.sphere() && face < 6; ++face)
        keys.push_back({m_tiling.topLevel(), 0, 0, face});
    if (m_tiling.sphere())
        return keys;
    const double size = TileKey{TileKey::topLevel}.size();
    const glm::ivec2 first = glm::floor((m_place - flatReach(m_altitude)) / size);
    const glm::ivec2 last = glm::floor((m_place + flatReach(m_altitude)) / size);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            keys.push_back({TileKey::topLevel, x, y});
    }
    return keys;
}

Vec3 Lookout::placeIn(const TileKey& key) const
{
    const Vec3 place = m_tiling.inTile(key, m_place);
    return {Vec2(place), std::max(place.z, m_altitude / m_tiling.sizeOf(key))};
}

double Lookout::distanceTo(const TileKey& key) const
{
    const Vec3 place = placeIn(key);
    const Vec2 way = wayToSquare(place);
    return std::max({way.x, way.y, place.z});
}

bool Lookout::divides(const TileKey& key) const
{
    return key.level > 0 && distanceTo(key) <= m_detail.splitAt(m_tiling, key.level)
           && !isOverHorizon(key, m_heights.high);
}

bool Lookout::reaches(const TileKey& key) const
{
    return m_tiling.sphere() || glm::length(wayToSquare(placeIn(key))) * key.size() < flatReach(m_altitude);
}

bool Lookout::isOverHorizon(const TileKey& key, double highest) const
{
    if (!m_tiling.sphere())
        return false;
    const double radius = m_tiling.sphere()->radius();
    const Vec3 middle = m_tiling.areaOf(key).centre();
    const double cosine =
        glm::dot(m_tiling.fixedAt(key.face, m_tiling.lineAt(middle.x), m_tiling.lineAt(middle.y)), m_direction)
        / radius;
    // No corner is further from the middle than this many sizes.
    constexpr double halfDiagonal = 0.83;
    return std::acos(std::clamp(cosine, -1.0, 1.0)) - halfDiagonal * m_tiling.sizeOf(key) / radius
           > m_horizon + std::acos(std::min((radius + m_heights.low) / (radius + highest), 1.0));
}

std::vector<TileKey> selectTiles(const Ground& ground, const Vec3& eye, const TileDetail& detail)
{
    const Lookout lookout(ground, eye, detail);
    std::vector<TileKey> leaves;
    for (const TileKey& root : lookout.roots())
        descend(lookout, root, leaves);
    return leaves;
}

} // namespace ww
