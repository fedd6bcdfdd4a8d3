#include "terrain/Tile.h"

#include "core/Hash.h"
#include "core/Pool.h"
#include "terrain/GroundPictures.h"
#include "terrain/TileSheet.h"

#include <map>

namespace ww {
namespace {

using Triangles = std::vector<std::uint16_t>;

/// Of the grid and of its skirt.
Triangles gridTriangles(int cells)
{
    Triangles triangles;
    const auto addQuad = [&triangles](int a, int b, int c, int d) {
        for (const int index : {a, b, c, a, c, d})
            triangles.push_back(static_cast<std::uint16_t>(index));
    };
    const int side = cells + 1;
    for (int y = 0; y < cells; ++y) {
        for (int i = y * side; i < y * side + cells; ++i)
            addQuad(i, i + 1, i + side + 1, i + side);
    }
    int index = 0;
    int skirt = 0;
    for (const int step : {1, side, -1, -side}) {
        for (int i = 0; i < cells; ++i, ++skirt, index += step)
            addQuad(side * side + skirt, side * side + (skirt + 1) % (4 * cells), index + step, index);
    }
    return triangles;
}

std::shared_ptr<const Triangles> sharedTriangles(int cells)
{
    static std::mutex mutex;
    static std::map<int, std::shared_ptr<const Triangles>> made;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Triangles>& triangles = made[cells];
    if (!triangles)
        triangles = std::make_shared<const Triangles>(gridTriangles(cells));
    return triangles;
}

void addSkirt(Tile& tile, const Surface& surface, double depth)
{
    const int cells = tile.cells;
    int index = 0;
    int skirt = (cells + 1) * (cells + 1);
    for (const int step : {1, cells + 1, -1, -cells - 1}) {
        for (int i = 0; i < cells; ++i, ++skirt, index += step) {
            const glm::vec3 drop = surface.upAt(tile.origin + Vec3(tile.vertices[index].position)) * -depth;
            for (std::vector<GroundVertex>* list : {&tile.vertices, &tile.parents})
                ((*list)[skirt] = (*list)[index]).position += drop;
        }
    }
}

void measure(Tile& tile, std::span<const GroundVertex> parents)
{
    glm::vec4 low(std::numeric_limits<float>::max());
    glm::vec4 high = -low;
    const std::span<const GroundVertex> parentSkirt = std::span(tile.parents).last(std::size_t(4) * tile.cells);
    for (const std::span<const GroundVertex> list :
         {std::span<const GroundVertex>(tile.vertices), parents, parentSkirt}) {
        for (const GroundVertex& vertex : list) {
            low = glm::min(low, glm::vec4(vertex.position, vertex.place.w));
            high = glm::max(high, glm::vec4(vertex.position, vertex.place.w));
        }
    }
    tile.bounds = {Vec3(low), Vec3(high)};
    tile.depths = {low.w, high.w};
}

/// Leaves out the triangles that cross a tunnel. Its portal hides the hole, which a coarse tile would make too large.
void openBores(Tile& tile, const Ground& ground)
{
    constexpr double boreHeight = 7.6;
    if (tile.key.size() / tile.cells > 4.0)
        return;
    struct Corner {
        bool isInside;
        double overBed;
    };
    std::vector<Corner> corners;
    for (const GroundVertex& vertex : tile.vertices) {
        const MapPoint point = ground.surface().toMap(tile.origin + Vec3(vertex.position));
        const GroundSample bore = ground.bores().apply(point.xy, point.height, 0.0);
        corners.push_back({bore.bedClearance < -0.5, point.height - bore.bed});
    }
    if (std::ranges::none_of(corners, &Corner::isInside))
        return;
    const Triangles& all = *tile.triangles;
    Triangles kept;
    for (std::size_t first = 0; first < all.size(); first += 3) {
        const std::span triangle = std::span(all).subspan(first, 3);
        const auto any = [&](auto isSo) {
            return std::ranges::any_of(triangle, [&](std::uint16_t index) { return isSo(corners[index]); });
        };
        if (!any([](const Corner& c) { return c.isInside; }) || !any([](const Corner& c) { return c.overBed > 0.3; })
            || !any([](const Corner& c) { return c.overBed < boreHeight; }))
            kept.insert(kept.end(), triangle.begin(), triangle.end());
    }
    tile.triangles = std::make_shared<const Triangles>(std::move(kept));
}

TileStand settle(const Stand& stand, const Box& area, const Surface& surface, const TileSheet& own,
                 const TileSheet& parent)
{
    TileStand settled{stand.forms, stand.size, stand.fullReach};
    settled.copies.reserve(stand.plants.size());
    for (const Plant& plant : stand.plants) {
        const Vec2 share = (plant.onChart - Vec2(area.low)) / (area.high.x - area.low.x);
        const Pose pose = surface.poseAt({plant.xy}).turned(plant.heading);
        const glm::vec3 foot = own.positionAt(share);
        const glm::quat turn = pose.rotation * std::sqrt(plant.scale);
        settled.copies.push_back({{foot - glm::vec3(pose.up() * plant.sink), plant.reach},
                                  {parent.positionAt(share) - foot, plant.shade},
                                  {turn.x, turn.y, turn.z, turn.w}});
        settled.bounds.include(Vec3(foot));
    }
    return settled;
}

/// Gives a tile its mesh, and sets the stands on that.
void shape(Tile& tile, const Ground& ground, int cells, std::span<const Stand> stands)
{
    const Tiling tiling(ground.surface());
    TileSheet own(ground, tiling, tile.key, cells, tile.origin);
    const TileSheet parent(ground, tiling, tile.key, cells / 2, tile.origin);
    for (const Stand& stand : stands)
        tile.stands.push_back(settle(stand, tiling.areaOf(tile.key), ground.surface(), own, parent));

    tile.cells = cells;
    tile.highest = std::max(own.highest, parent.highest);
    tile.vertices = std::exchange(own.vertices, {});
    tile.parents = parent.doubled();
    tile.triangles = sharedTriangles(cells);
    addSkirt(tile, ground.surface(), tiling.sizeOf(tile.key) / (tiling.sphere() ? 12.0 : 32.0) + 1.0);
    measure(tile, std::span(parent.vertices).first(parent.vertices.size() - std::size_t(2) * cells));
}

} // namespace

TextureFrame::TextureFrame(const Tiling& tiling, const TileKey& key)
{
    const Box area = tiling.areaOf(key);
    const Vec2 first = tiling.textureAt(key.face, area.low);
    corner = first - glm::floor(first / Tile::texturePeriod) * Tile::texturePeriod;
    sides = {tiling.textureAt(key.face, {area.high.x, area.low.y}) - first,
             tiling.textureAt(key.face, {area.low.x, area.high.y}) - first};
}

Tile::~Tile()
{
    Pool<GroundVertex>::give(std::move(vertices));
    Pool<GroundVertex>::give(std::move(parents));
}

std::uint64_t tileSignature(const Ground& ground, const TileKey& key, const TileDetail& detail)
{
    const Tiling tiling(ground.surface());
    const Box area = tiling.onMap(key, 2.0 * tiling.sizeOf(key) / detail.cells);
    return hashOf(ground.signature(area), ground.scatter().signature(area), ground.pictures().signature(area),
                  detail.cells, detail.split, detail.sight);
}

int seaCells(const Tiling& tiling, const TileKey& key, const TileDetail& detail)
{
    constexpr double widestWithWaves = 300.0;
    constexpr double cellsInARadian = 64.0;
    constexpr unsigned fewest = 8;
    const double size = tiling.sizeOf(key);
    if (!tiling.sphere() || size < widestWithWaves)
        return detail.cells;
    const auto forCurve = unsigned(cellsInARadian * size / tiling.sphere()->radius());
    return std::min(int(std::bit_ceil(std::max(forCurve, fewest))), detail.cells);
}

TilePtr buildTile(const Ground& ground, const TileKey& key, const TileDetail& detail)
{
    const Tiling tiling(ground.surface());
    const Box area = tiling.areaOf(key);
    auto tile = std::make_shared<Tile>();
    tile->key = key;
    tile->detail = detail;
    tile->signature = tileSignature(ground, key, detail);
    tile->origin = ground.pointAt(tiling.mapAt(key.face, area.centre()));
    const double nearest = key.level == 0 ? 0.0 : detail.splitAt(tiling, key.level) * tiling.sizeOf(key);
    shape(*tile, ground, detail.cells, ground.scatter().standsIn(ground, area, detail.sight, nearest, key.face));
    // Only the full grid can tell that there is no island. Deeper than this, the sea's colour is the same everywhere.
    constexpr double openSea = 400.0;
    if (const int cells = seaCells(tiling, key, detail); cells < detail.cells && tile->depths.low > openSea) {
        Pool<GroundVertex>::give(std::move(tile->vertices));
        Pool<GroundVertex>::give(std::move(tile->parents));
        shape(*tile, ground, cells, {});
    }
    if (ground.bores().signature(tiling.onMap(key, 0.0)) != 0)
        openBores(*tile, ground);
    tile->photo = ground.pictures().photoOver(tiling, key, 8 * detail.cells);
    return tile;
}

} // namespace ww
