#include "formats/Terrain.h"

#include "core/Parallel.h"
#include "terrain/GroundColour.h"
#include "terrain/GroundPictures.h"

#include <QPainter>

#include <glm/gtc/color_space.hpp>

namespace ww::formats {
namespace {

constexpr int tileCells = 32;
constexpr std::size_t mostTiles = 500;
constexpr std::size_t mostPlants = 20'000;

/// On the map, at height 0.
std::vector<Box> placedAreas(const Export& out)
{
    std::vector<Box> areas;
    for (const Scene* scene : out.scenes) {
        for (const Instance& instance : scene->instances) {
            if (instance.nearest > 0.0 || instance.model->bounds().isEmpty())
                continue;
            const Box box = instance.worldBounds();
            Box& area = areas.emplace_back();
            for (const Vec3& corner : {box.low, box.high})
                area.include(Vec3(out.ground.surface().toMap(corner).xy, 0.0));
        }
    }
    if (const Box extent = out.ground.graph().extent(); areas.empty())
        areas.push_back(extent.isEmpty() ? Box{{-1000.0, -1000.0, 0.0}, {1000.0, 1000.0, 0.0}}
                                         : Box{Vec3(Vec2(extent.low), 0.0), Vec3(Vec2(extent.high), 0.0)});
    return areas;
}

struct TileChoice {
    const Tiling& tiling;
    double margin;
    int finest;
    std::vector<TileKey> keys;

    void consider(const TileKey& key, std::span<const Box> areas)
    {
        std::vector<Box> near;
        std::ranges::copy_if(areas, std::back_inserter(near),
                             [around = tiling.onMap(key, margin)](const Box& area) { return around.touches(area); });
        if (near.empty() || keys.size() > mostTiles)
            return;
        const auto isClose = [around = tiling.onMap(key, key.size() / 8.0)](const Box& area) {
            return around.touches(area);
        };
        if (key.level <= finest || (key.size() <= margin && std::ranges::none_of(near, isClose))) {
            keys.push_back(key);
            return;
        }
        for (const TileKey& child : key.children())
            consider(child, near);
    }
};

/// With cells of 4 m, or larger ones if that would take too many.
std::vector<TileKey> tilesAround(const Tiling& tiling, std::span<const Box> areas, double margin)
{
    constexpr int rootLevel = 16;
    for (TileChoice choice{tiling, margin, 2};; ++choice.finest) {
        choice.keys.clear();
        for (int root = 0; root < (tiling.sphere() ? 6 : 4); ++root)
            choice.consider(tiling.sphere() ? TileKey{tiling.topLevel(), 0, 0, root}
                                            : TileKey{rootLevel, root % 2 - 1, root / 2 - 1},
                            areas);
        if (choice.keys.size() <= mostTiles)
            return choice.keys;
    }
}

/// Its first row is the south edge, and its outer pixels lie on the edges.
QImage pictureOf(const Tile& tile, const Ground& ground)
{
    QImage picture(tile.cells + 1, tile.cells + 1, QImage::Format_RGB32);
    const Vec3 up = ground.surface().upAt(tile.origin);
    for (int i = 0; i < picture.width() * picture.height(); ++i) {
        const Colour shown = glm::convertLinearToSRGB(
            groundColour(tile.vertices[i], glm::dot(Vec3(tile.vertices[i].normal), up), ground.cover()));
        picture.setPixelColor(i % picture.width(), i / picture.width(), QColor::fromRgbF(shown.r, shown.g, shown.b));
    }
    // Older engines want a power of two.
    const int side = tile.photo.isNull() ? 2 * tileCells : 8 * tileCells;
    picture = picture.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (!tile.photo.isNull())
        QPainter(&picture).drawImage(picture.rect(), tile.photo);
    return picture;
}

ModelPtr modelOf(const Tile& tile, const Ground& ground)
{
    Mesh mesh{.indices = {tile.triangles->begin(), tile.triangles->end()},
              .texture = Texture::of(pictureOf(tile, ground))};
    const double inset = 0.5 / mesh.texture->image.width();
    const TextureFrame frame(Tiling(ground.surface()), tile.key);
    for (const GroundVertex& vertex : tile.vertices) {
        const Vec2 share = glm::inverse(frame.sides) * (Vec2(vertex.place) - frame.corner);
        mesh.positions.push_back(vertex.position);
        mesh.normals.push_back(vertex.place.w > 0.0F ? glm::vec3(ground.surface().upAt(tile.origin)) : vertex.normal);
        mesh.colours.emplace_back(1.0F);
        mesh.texturePlaces.emplace_back(inset + glm::clamp(share, 0.0, 1.0) * (1.0 - 2.0 * inset));
    }
    return std::make_shared<Model>(Model::Meshes{std::move(mesh)});
}

/// Each comes with the distance from which the studio still shows it.
void addPlants(std::vector<Instance>& plants, const Tile& tile)
{
    for (const TileStand& stand : tile.stands) {
        for (const TileStand::Copy& copy : stand.size < 1.0 ? std::span<const TileStand::Copy>() : stand.copies) {
            const Rotation turn(copy.turn.w, copy.turn.x, copy.turn.y, copy.turn.z);
            plants.push_back({.objectId = "plants",
                              .model = stand.forms.models[1],
                              .pose = {tile.origin + Vec3(copy.foot), glm::normalize(turn)},
                              .furthest = 100.0 + copy.foot.w,
                              .scale = glm::dot(turn, turn)});
        }
    }
}

} // namespace

Scene terrainScene(const Export& out, double margin, bool hasPlants)
{
    const std::vector<TileKey> keys = tilesAround(Tiling(out.ground.surface()), placedAreas(out), margin);
    Scene scene{std::vector<Instance>(keys.size())};
    std::vector<std::vector<Instance>> stands(keys.size());
    std::atomic_size_t done = 0;
    inParallel(keys.size(), 1, [&](std::size_t i) {
        if (out.progress.isCancelled())
            return;
        // Plants thin out as they do for an eye on the finest tiles.
        const bool isPlanted = hasPlants && keys[i].level <= 4;
        const TilePtr tile = buildTile(out.ground, keys[i], {tileCells, 1.3, isPlanted ? 25.0 : 0.0});
        scene.instances[i] = {"terrain", modelOf(*tile, out.ground), {tile->origin}};
        addPlants(stands[i], *tile);
        out.progress.report(double(++done) / double(keys.size()));
    });
    if (out.progress.isCancelled())
        return {};

    std::vector<Instance> plants;
    for (std::vector<Instance>& stand : stands)
        std::ranges::move(stand, std::back_inserter(plants));
    std::ranges::stable_sort(plants, std::greater(), &Instance::furthest);
    if (plants.size() > mostPlants) {
        out.summary.omissions << asWarning({Tr::tr("The plants are thinned to %L1.").arg(mostPlants),
                                            Tr::tr("A narrower terrain leaves more of them near the middle.")});
        plants.resize(mostPlants);
    }
    std::ranges::move(plants, std::back_inserter(scene.instances));
    if (std::ranges::any_of(out.ground.pictures().textures(), [](const auto& each) { return each.texture != nullptr; }))
        out.summary.omissions << asWarning(
            {Tr::tr("The terrain has the usual colours, and not the scenario’s own ground textures.")});
    return scene;
}

} // namespace ww::formats
