#include "terrain/Forest.h"

#include "core/Hash.h"
#include "scene/ModelBuilder.h"

#include <libnoise/noise.h>

namespace ww {
namespace {

constexpr double treeSpacing = 8.0;
constexpr double clearedBesideBed = 7.0;

/// A shape turned about the vertical, from (radius, height) pairs going up. `raggedness` makes it less regular.
void lathe(ModelBuilder& builder, std::initializer_list<Vec2> outline, int sides, double raggedness, Random& random)
{
    std::vector<std::vector<Vec3>> rows;
    const double twist = random.between(0.0, 2.0 * pi);
    for (const Vec2& point : outline) {
        std::vector<Vec3>& row = rows.emplace_back();
        for (int i = 0; i < sides; ++i) {
            const double radius = point.x * (1.0 + random.between(-raggedness, raggedness));
            row.emplace_back(turnedClockwise({radius, 0.0}, twist - 2.0 * pi * i / sides),
                             point.y + point.x * random.between(-raggedness, raggedness) / 2.0);
        }
        row.push_back(row.front());
    }
    builder.skin(rows);
}

/// `coarseness` runs from 0, close up, to 2. The trunk starts under the ground, so a tree on a slope does not float.
ModelPtr spruce(int coarseness)
{
    Random random(1);
    ModelBuilder tree;
    tree.paint(rgb(0x35542f), Finish::Foliage);
    if (coarseness == 2) {
        lathe(tree, {{3.4, 0.0}, {0.0, 15.0}}, 4, 0.0, random);
        return tree.build();
    }
    const int tiers = coarseness == 0 ? 6 : 3;
    for (int tier = 0; tier < tiers; ++tier) {
        const double t = double(tier) / tiers;
        const double base = 1.6 + 13.0 * t;
        tree.paint(glm::mix(rgb(0x2c4a2b), rgb(0x416337), float(t)), Finish::Foliage);
        lathe(tree, {{3.2 * (1.0 - 0.88 * t), base}, {0.0, std::min(base + 30.0 / tiers, 15.5)}},
              coarseness == 0 ? 9 : 5, 0.22, random);
    }
    lathe(tree.paint(rgb(0x4a3a2c)), {{0.28, -1.5}, {0.18, 5.0}}, coarseness == 0 ? 5 : 3, 0.0, random);
    return tree.build();
}

ModelPtr birch(int coarseness)
{
    Random random(2);
    ModelBuilder tree;
    tree.paint(rgb(0x5f7f38), Finish::Foliage);
    if (coarseness == 2) {
        lathe(tree, {{1.6, 0.0}, {3.4, 6.5}, {0.0, 11.0}}, 4, 0.0, random);
        return tree.build();
    }
    if (coarseness == 1) {
        lathe(tree, {{0.0, 2.6}, {3.0, 4.8}, {2.5, 8.8}, {0.0, 11.2}}, 5, 0.2, random);
    } else {
        for (const Vec3& clump : {Vec3(0, 0, 8.8), Vec3(1.4, 0.3, 6.6), Vec3(-0.9, 1.2, 6.0), Vec3(-0.6, -1.3, 5.2)}) {
            tree.at({clump}).paint(glm::mix(rgb(0x527233), rgb(0x6c8c3e), float(clump.z - 5.0) / 4.0F),
                                   Finish::Foliage);
            lathe(tree, {{0.0, -2.2}, {1.7, -1.2}, {2.0, 0.3}, {1.3, 1.7}, {0.0, 2.4}}, 6, 0.2, random);
        }
    }
    lathe(tree.at({}).paint(rgb(0xb9b5a8)), {{0.2, -1.5}, {0.12, 6.5}}, coarseness == 0 ? 5 : 3, 0.0, random);
    return tree.build();
}

/// A value of the tile's grid at a place within it, on the triangles that are drawn.
glm::vec3 valueAt(const std::vector<glm::vec3>& grid, const Vec2& cells)
{
    const glm::ivec2 first = glm::min(glm::ivec2(cells), Tile::cells - 1);
    const glm::vec2 t = cells - Vec2(first);
    const std::size_t i = std::size_t(first.y) * Tile::side + first.x;
    const glm::vec3& corner = grid[t.x > t.y ? i + 1 : i + Tile::side];
    return grid[i] + (corner - grid[i]) * std::max(t.x, t.y) + (grid[i + Tile::side + 1] - corner) * std::min(t.x, t.y);
}

double patchNoise(const Vec3& world, double size, int seed)
{
    return noise::GradientCoherentNoise3D(world.x / size, world.y / size, world.z / size + 0.37, seed);
}

} // namespace

double forestDensity(const Ground& ground, const Habitat& habitat)
{
    const Cover& cover = ground.cover();
    const Makeup& makeup = habitat.makeup;
    const double room = (1.0 - glm::smoothstep(0.5, 2.5, habitat.sample.dug))
                        * glm::smoothstep(clearedBesideBed, 2.0 * clearedBesideBed, habitat.sample.clearance)
                        * glm::smoothstep(2.0, 5.0, -habitat.waterDepth)
                        * (1.0 - glm::smoothstep(0.2, 0.5, std::max({makeup.rock, makeup.sand, makeup.snow})));
    const double suits = glm::smoothstep(0.7, 0.82, habitat.levelness) * glm::smoothstep(0.3, 0.5, makeup.moisture);
    double wild = 0.0;
    if (room > 0.0 && suits > 0.0 && cover.forest > 0.0 && habitat.feltHeight < cover.treeLine + 120.0) {
        const Vec3 world = ground.surface().toWorld({habitat.xy});
        const double patch =
            patchNoise(world, 900.0, 11) + 0.55 * patchNoise(world, 310.0, 12) + 0.25 * patchNoise(world, 90.0, 13);
        const double sparse = 1.0 - 2.0 * cover.forest;
        const double edge = sparse * sparse * sparse + sparse * 0.6;
        wild = glm::smoothstep(edge - 0.08, edge + 0.12, patch) * suits
               * (1.0 - glm::smoothstep(-120.0, 0.0, habitat.feltHeight - cover.treeLine + 60.0 * patch));
    }
    return std::clamp(wild + makeup.forest, 0.0, 1.0) * room;
}

ModelPtr plantTrees(const Ground& ground, const Tile& tile)
{
    static const std::array spruces{spruce(0), spruce(1), spruce(2)};
    static const std::array birches{birch(0), birch(1), birch(2)};

    const int level = tile.key.level;
    const std::size_t coarseness = std::clamp(level - 1, 0, 2);
    // Far away, one larger tree stands for several.
    const int stride = 1 << std::max(level - 4, 0);
    const glm::ivec2 first = tile.key.corner() / treeSpacing;
    const int count = static_cast<int>(tile.key.size() / treeSpacing);

    ModelBuilder wood;
    for (int y = 0; y < count; y += stride) {
        for (int x = 0; x < count; x += stride) {
            Random random(hashOf(first.x + x, first.y + y));
            const double east = random.between(0, stride);
            const Vec2 share = Vec2(x + east, y + random.between(0, stride)) / double(count);
            const double density = valueAt(tile.covers, share * double(Tile::cells)).x;
            if (random.between(0.05, 1.15) > density || valueAt(tile.waters, share * double(Tile::cells)).y > -1.0F)
                continue;
            const Vec2 xy = tile.key.corner() + share * tile.key.size();
            if (ground.corridors().apply(xy, 0.0, 0.0).clearance < clearedBesideBed)
                continue;
            Pose pose = ground.surface().poseAt({xy}).turned(random.between(0.0, 2.0 * pi));
            const bool isBirch =
                patchNoise(pose.position, 240.0, 14) + random.between(-0.5, 0.5) + (1.0 - density) > 0.4;
            pose.position = valueAt(tile.positions, share * double(Tile::cells));
            const double scale = random.between(0.65, 1.25) * std::pow(stride, 0.55);
            const double light = random.between(0.85, 1.15);
            wood.at(pose).add(*(isBirch ? birches : spruces)[coarseness], scale,
                              Colour(light * random.between(0.92, 1.12), light, light));
        }
    }
    ModelPtr model = wood.build();
    return model->meshes().empty() ? nullptr : model;
}

} // namespace ww
