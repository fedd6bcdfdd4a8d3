#include "terrain/Tile.h"

#include "core/Hash.h"
#include "terrain/GroundPictures.h"
#include "terrain/Site.h"

namespace ww {
namespace {

/// The vertices of a square of ground, by rows from the south.
class Sheet
{
public:
    Sheet(const Ground& ground, const TileKey& key, int cells, const Vec3& origin) : m_cells(cells)
    {
        // One more sample all round gives the edge the same normals as its neighbour's.
        const int padded = cells + 3;
        const double cell = key.size() / cells;
        std::vector<Vec2> places;
        for (int y = -1; y <= cells + 1; ++y) {
            for (int x = -1; x <= cells + 1; ++x)
                places.push_back(key.corner() + Vec2(x, y) * cell);
        }
        std::vector<Makeup> makeup;
        const std::vector<GroundSample> samples = ground.survey(places, cell, makeup);
        const Surface& surface = ground.surface();
        const auto world = [&](int i) { return surface.toWorld({places[i], samples[i].height}); };
        const Vec2 textureOrigin = glm::floor(key.corner() / Tile::texturePeriod) * Tile::texturePeriod;

        for (int y = 1; y <= cells + 1; ++y) {
            for (int i = y * padded + 1; i <= y * padded + cells + 1; ++i) {
                const Vec3 normal =
                    glm::normalize(glm::cross(world(i + 1) - world(i - 1), world(i + padded) - world(i - padded)));
                Site site(ground, places[i], samples[i], makeup[i]);
                site.levelness = glm::dot(normal, surface.upAt(world(i)));
                // A bed is narrower than a coarse cell, and would show as blotches there.
                const double bed = (1.0 - glm::smoothstep(-1.0, 1.5, site.sample.bedClearance))
                                   * (1.0 - glm::smoothstep(2.0, 8.0, cell));
                const double depth = std::max(site.waterDepth, -30.0 - cell);
                vertices.push_back({surface.toWorld({places[i], site.sample.height + std::max(depth, 0.0)}) - origin,
                                    normal, glm::vec4(places[i] - textureOrigin, site.feltHeight(), depth),
                                    glm::vec3(site.woods(), glm::smoothstep(0.3, 3.0, site.sample.dug), bed),
                                    glm::vec4(makeup[i].rock, makeup[i].sand, makeup[i].snow, makeup[i].moisture)});
            }
        }
    }

    /// On the triangles that are drawn, by shares of the square's side.
    template <typename Value>
    [[nodiscard]] Value at(const Vec2& share, Value GroundVertex::* part) const
    {
        const glm::ivec2 first = glm::min(glm::ivec2(share * double(m_cells)), m_cells - 1);
        const glm::vec2 t = share * double(m_cells) - Vec2(first);
        const std::size_t i = std::size_t(first.y) * (m_cells + 1) + first.x;
        const Value& corner = vertices[t.x > t.y ? i + 1 : i + m_cells + 1].*part;
        return vertices[i].*part + (corner - vertices[i].*part) * std::max(t.x, t.y)
               + (vertices[i + m_cells + 2].*part - corner) * std::min(t.x, t.y);
    }

    [[nodiscard]] GroundVertex at(const Vec2& share) const
    {
        return {at(share, &GroundVertex::position), at(share, &GroundVertex::normal), at(share, &GroundVertex::place),
                at(share, &GroundVertex::cover), at(share, &GroundVertex::makeup)};
    }

    std::vector<GroundVertex> vertices;

private:
    int m_cells;
};

void addQuad(Tile& tile, int a, int b, int c, int d)
{
    for (const int index : {a, b, c, a, c, d})
        tile.triangles.push_back(static_cast<std::uint16_t>(index));
}

void addSkirt(Tile& tile, const Surface& surface)
{
    const int cells = tile.detail.cells;
    const int first = static_cast<int>(tile.vertices.size());
    const glm::vec3 drop = surface.upAt(tile.origin) * -(tile.key.size() / 32.0 + 1.0);
    int index = 0;
    int count = 0;
    for (const int stride : {1, cells + 1, -1, -cells - 1}) {
        for (int i = 0; i < cells; ++i, ++count, index += stride) {
            for (std::vector<GroundVertex>* list : {&tile.vertices, &tile.parents})
                list->emplace_back(GroundVertex((*list)[index])).position += drop;
            addQuad(tile, first + count, first + (count + 1) % (4 * cells), index + stride, index);
        }
    }
}

/// Leaves out the triangles that cross a tunnel. Its portal hides the hole, which a coarse tile would make too large.
void openBores(Tile& tile, const Ground& ground)
{
    constexpr double boreHeight = 7.6;
    if (tile.key.size() / tile.detail.cells > 4.0)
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
    const std::vector<std::uint16_t> all = std::exchange(tile.triangles, {});
    for (std::size_t first = 0; first < all.size(); first += 3) {
        const std::span triangle = std::span(all).subspan(first, 3);
        const auto any = [&](auto isSo) {
            return std::ranges::any_of(triangle, [&](std::uint16_t index) { return isSo(corners[index]); });
        };
        if (!any([](const Corner& c) { return c.isInside; }) || !any([](const Corner& c) { return c.overBed > 0.3; })
            || !any([](const Corner& c) { return c.overBed < boreHeight; }))
            tile.triangles.insert(tile.triangles.end(), triangle.begin(), triangle.end());
    }
}

TileStand settle(const Stand& stand, const TileKey& key, const Surface& surface, const Sheet& own, const Sheet& parent)
{
    TileStand settled{stand.forms, stand.size, stand.fullReach};
    settled.copies.reserve(stand.plants.size());
    for (const Plant& plant : stand.plants) {
        const Vec2 share = (plant.xy - key.corner()) / key.size();
        const Pose pose = surface.poseAt({plant.xy}).turned(plant.heading);
        const glm::vec3 foot = own.at(share, &GroundVertex::position);
        const glm::quat turn = pose.rotation * std::sqrt(plant.scale);
        settled.copies.push_back({{foot - glm::vec3(pose.up() * plant.sink), plant.reach},
                                  {parent.at(share, &GroundVertex::position) - foot, plant.shade},
                                  {turn.x, turn.y, turn.z, turn.w}});
        settled.bounds.include(Vec3(foot));
    }
    return settled;
}

} // namespace

std::uint64_t tileSignature(const Ground& ground, const TileKey& key, const TileDetail& detail)
{
    const Box area = key.area().grown(2.0 * key.size() / detail.cells);
    return hashOf(ground.signature(area), ground.scatter().signature(area), ground.pictures().signature(area),
                  detail.cells, detail.split, detail.sight);
}

TilePtr buildTile(const Ground& ground, const TileKey& key, const TileDetail& detail)
{
    const int cells = detail.cells;
    const Vec2 middle = key.area().centre();
    auto tile = std::make_shared<Tile>(Tile{key, detail, tileSignature(ground, key, detail), ground.pointAt(middle)});
    const Sheet own(ground, key, cells, tile->origin);
    const Sheet parent(ground, key, cells / 2, tile->origin);
    // Tiles are kept, so they get no more room than the grid and the skirt need.
    const std::size_t count = own.vertices.size() + std::size_t(4) * cells;
    tile->vertices.reserve(count);
    tile->parents.reserve(count);
    tile->triangles.reserve(std::size_t(6) * cells * (cells + 4));
    tile->vertices = own.vertices;
    for (int y = 0; y <= cells; ++y) {
        for (int x = 0; x <= cells; ++x) {
            tile->parents.push_back(parent.at(Vec2(x, y) / double(cells)));
            if (const int i = y * (cells + 1) + x; x < cells && y < cells)
                addQuad(*tile, i, i + 1, i + cells + 2, i + cells + 1);
        }
    }
    addSkirt(*tile, ground.surface());
    openBores(*tile, ground);

    const double nearest = key.level == 0 ? 0.0 : detail.split * key.size();
    for (const Stand& stand : ground.scatter().standsIn(ground, key.area(), detail.sight, nearest))
        tile->stands.push_back(settle(stand, key, ground.surface(), own, parent));
    tile->photo = ground.pictures().photoOver(key.area(), 8 * cells);
    return tile;
}

} // namespace ww
