#include "terrain/Tile.h"

#include "core/Hash.h"
#include "terrain/Forest.h"

namespace ww {
namespace {

constexpr double viewDistance = 45e3;

/// The grid's outer vertices, anticlockwise from above.
std::vector<std::uint16_t> tileRim()
{
    std::vector<std::uint16_t> rim;
    int index = 0;
    for (const int stride : {1, Tile::side, -1, -Tile::side}) {
        for (int i = 0; i < Tile::cells; ++i, index += stride)
            rim.push_back(static_cast<std::uint16_t>(index));
    }
    return rim;
}

double distanceTo(const TileKey& key, const Vec2& xy)
{
    return glm::distance(xy, glm::clamp(xy, key.corner(), key.corner() + key.size()));
}

void descend(const TileKey& key, const Vec2& eye, double altitude, double split, std::vector<TileKey>& leaves)
{
    if (key.level == 0 || std::hypot(distanceTo(key, eye), altitude) > split * key.size()) {
        leaves.push_back(key);
        return;
    }
    for (const int y : {0, 1}) {
        for (const int x : {0, 1})
            descend({key.level - 1, 2 * key.x + x, 2 * key.y + y}, eye, altitude, split, leaves);
    }
}

void addSkirt(Tile& tile, const Surface& surface)
{
    static const std::vector<std::uint16_t> rim = tileRim();
    const glm::vec3 drop = surface.upAt(tile.origin) * -(tile.key.size() / 16.0 + 4.0);
    for (const std::uint16_t index : rim) {
        tile.positions.push_back(tile.positions[index] + drop);
        tile.normals.push_back(tile.normals[index]);
        tile.places.push_back(tile.places[index]);
        tile.covers.push_back(tile.covers[index]);
        tile.materials.push_back(tile.materials[index]);
        tile.waters.push_back(tile.waters[index]);
    }
}

/// Leaves out the triangles that cross a tunnel. Its portal hides the hole, which a coarse tile would make too large.
void openBores(Tile& tile, const Ground& ground)
{
    constexpr double boreHeight = 7.6;
    const double cell = tile.key.size() / Tile::cells;
    if (cell > 4.0)
        return;
    struct Corner {
        bool isInside;
        double overBed;
    };
    std::vector<Corner> corners;
    for (const glm::vec3& position : tile.positions) {
        const MapPoint point = ground.surface().toMap(tile.origin + Vec3(position));
        const GroundSample bore = ground.bores().apply(point.xy, point.height, 0.0);
        corners.push_back({bore.bedClearance < -0.5, point.height - bore.bed});
    }
    if (std::ranges::none_of(corners, &Corner::isInside))
        return;
    std::vector<std::uint16_t>& kept = tile.openedTriangles.emplace();
    for (std::size_t first = 0; first < Tile::allTriangles().size(); first += 3) {
        const std::span triangle = std::span(Tile::allTriangles()).subspan(first, 3);
        const auto any = [&](auto isSo) {
            return std::ranges::any_of(triangle, [&](std::uint16_t index) { return isSo(corners[index]); });
        };
        if (!any([](const Corner& c) { return c.isInside; }) || !any([](const Corner& c) { return c.overBed > 0.3; })
            || !any([](const Corner& c) { return c.overBed < boreHeight; }))
            kept.insert(kept.end(), triangle.begin(), triangle.end());
    }
}

} // namespace

const std::vector<std::uint16_t>& Tile::allTriangles()
{
    static const std::vector<std::uint16_t> all = [] {
        std::vector<std::uint16_t> list;
        const auto quad = [&](int a, int b, int c, int d) {
            for (const int index : {a, b, c, a, c, d})
                list.push_back(static_cast<std::uint16_t>(index));
        };
        for (int y = 0; y < cells; ++y) {
            for (int i = y * side; i < y * side + cells; ++i)
                quad(i, i + 1, i + side + 1, i + side);
        }
        const std::vector<std::uint16_t> rim = tileRim();
        for (int i = 0; i < 4 * cells; ++i) {
            const int next = (i + 1) % (4 * cells);
            quad(side * side + i, side * side + next, rim[next], rim[i]);
        }
        return list;
    }();
    return all;
}

std::vector<TileKey> selectTiles(const Ground& ground, const Vec3& eye, double split)
{
    const Vec2 xy = ground.surface().toMap(eye).xy;
    const double altitude = std::abs(ground.altitudeOf(eye));
    const double rootSize = TileKey{TileKey::topLevel}.size();
    const double reach = viewDistance + std::min(altitude, viewDistance);
    const glm::ivec2 first = glm::floor((xy - reach) / rootSize);
    const glm::ivec2 last = glm::floor((xy + reach) / rootSize);
    std::vector<TileKey> leaves;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (const TileKey root{TileKey::topLevel, x, y}; distanceTo(root, xy) < reach)
                descend(root, xy, altitude, split, leaves);
        }
    }
    return leaves;
}

std::uint64_t tileSignature(const Ground& ground, const TileKey& key, bool withTrees)
{
    const double cell = key.size() / Tile::cells;
    return hashOf(ground.signature(Box{Vec3(key.corner(), 0.0), Vec3(key.corner() + key.size(), 0.0)}.grown(cell)),
                  withTrees);
}

TilePtr buildTile(const Ground& ground, const TileKey& key, bool withTrees)
{
    // One more sample all round gives the edge the same normals as its neighbour's.
    constexpr int padded = Tile::side + 2;
    const double cell = key.size() / Tile::cells;
    std::vector<Vec2> places;
    for (int y = -1; y <= Tile::side; ++y) {
        for (int x = -1; x <= Tile::side; ++x)
            places.push_back(key.corner() + Vec2(x, y) * cell);
    }
    std::vector<Makeup> makeup;
    const std::vector<GroundSample> samples = ground.survey(places, cell, makeup);
    const Surface& surface = ground.surface();
    const auto world = [&](int i) { return surface.toWorld({places[i], samples[i].height}); };

    auto tile = std::make_shared<Tile>(Tile{key, tileSignature(ground, key, withTrees), world(padded * padded / 2)});
    const Vec2 textureOrigin = glm::floor(key.corner() / Tile::texturePeriod) * Tile::texturePeriod;
    for (int y = 1; y <= Tile::side; ++y) {
        for (int i = y * padded + 1; i <= y * padded + Tile::side; ++i) {
            const GroundSample& sample = samples[i];
            const Vec3 normal =
                glm::normalize(glm::cross(world(i + 1) - world(i - 1), world(i + padded) - world(i - padded)));
            const double levelness = glm::dot(normal, surface.upAt(world(i)));
            // A bed is narrower than a coarse cell, and would show as blotches there.
            const double bed =
                (1.0 - glm::smoothstep(-1.0, 1.5, sample.bedClearance)) * (1.0 - glm::smoothstep(2.0, 8.0, cell));
            const double depth = std::max(ground.waters().levelAt(places[i]) - sample.height, -30.0 - cell);
            const double feltHeight = sample.height - makeup[i].warmth * Cover::metresPerDegree;
            tile->positions.emplace_back(surface.toWorld({places[i], sample.height + std::max(depth, 0.0)})
                                         - tile->origin);
            tile->normals.emplace_back(normal);
            tile->places.emplace_back(places[i] - textureOrigin, feltHeight);
            tile->covers.emplace_back(
                forestDensity(ground, {places[i], feltHeight, levelness, depth, sample, makeup[i]}),
                glm::smoothstep(0.3, 3.0, sample.dug), bed);
            tile->materials.emplace_back(makeup[i].rock, makeup[i].sand, makeup[i].snow);
            tile->waters.emplace_back(makeup[i].moisture, depth, 0.0);
        }
    }
    if (withTrees)
        tile->trees = plantTrees(ground, *tile);
    addSkirt(*tile, surface);
    openBores(*tile, ground);
    return tile;
}

} // namespace ww
