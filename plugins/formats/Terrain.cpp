#include "formats/Terrain.h"

#include "core/Parallel.h"
#include "terrain/GroundPictures.h"
#include "terrain/Tile.h"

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
    double margin;
    int finest;
    std::vector<TileKey> keys;

    void consider(const TileKey& key, std::span<const Box> areas)
    {
        std::vector<Box> near;
        std::ranges::copy_if(areas, std::back_inserter(near),
                             [around = key.area().grown(margin)](const Box& area) { return around.touches(area); });
        if (near.empty() || keys.size() > mostTiles)
            return;
        const auto isClose = [around = key.area().grown(key.size() / 8.0)](const Box& area) {
            return around.touches(area);
        };
        if (key.level <= finest || (key.size() <= margin && std::ranges::none_of(near, isClose))) {
            keys.push_back(key);
            return;
        }
        for (int child = 0; child < 4; ++child)
            consider({key.level - 1, 2 * key.x + child % 2, 2 * key.y + child / 2}, near);
    }
};

/// With cells of 4 m, or larger ones if that would take too many.
std::vector<TileKey> tilesAround(std::span<const Box> areas, double margin)
{
    constexpr int rootLevel = 16;
    for (TileChoice choice{margin, 2};; ++choice.finest) {
        choice.keys.clear();
        for (int root = 0; root < 4; ++root)
            choice.consider({rootLevel, root % 2 - 1, root / 2 - 1}, areas);
        if (choice.keys.size() <= mostTiles)
            return choice.keys;
    }
}

/// What ground.frag gives, without its noise.
QColor groundColourOf(const GroundVertex& vertex, double levelness, const Cover& cover)
{
    const auto ramp = [](double from, double to, double x) {
        return glm::smoothstep(0.0, 1.0, (x - from) / (to - from));
    };
    const double height = vertex.place.z;
    const double desert = ramp(0.24, 0.14, vertex.makeup.w);
    const double bare = 0.2 * ramp(0.0, 600.0, height - cover.treeLine);
    const double snow = ramp(-15.0, 15.0, height - cover.snowLine) * ramp(0.7, 0.78, levelness);
    const std::array<std::pair<Vec3, double>, 9> coats{
        {{{0.14, 0.194, 0.05}, ramp(0.22, 0.52, vertex.makeup.w)},
         {{0.172, 0.147, 0.077}, ramp(-100.0, 80.0, height - cover.treeLine)},
         {{0.032, 0.07, 0.026}, 0.9 * ramp(0.38, 0.56, vertex.cover.x)},
         {{0.2, 0.185, 0.09}, 0.35 * vertex.cover.y},
         {{0.47, 0.38, 0.23}, ramp(0.3, 0.7, std::max(desert, ramp(-2.2, -0.8, vertex.place.w)) + vertex.makeup.y)},
         {glm::mix(Vec3(0.17, 0.165, 0.16), Vec3(0.33, 0.17, 0.09), desert),
          ramp(0.8, 0.72, levelness - bare - 0.4 * vertex.makeup.x)},
         {{0.21, 0.19, 0.155}, ramp(0.35, 0.75, vertex.cover.z)},
         {{0.66, 0.68, 0.72}, ramp(0.3, 0.7, snow + vertex.makeup.z) * (1.0 - vertex.cover.z)},
         {{0.03, 0.12, 0.17}, ramp(0.0, 0.6, vertex.place.w)}}};
    Vec3 colour(0.33, 0.27, 0.11);
    for (const auto& [coat, share] : coats)
        colour = glm::mix(colour, coat, share);
    const Colour shown = glm::convertLinearToSRGB(Colour(colour));
    return QColor::fromRgbF(shown.r, shown.g, shown.b);
}

/// Its first row is the south edge, and its outer pixels lie on the edges.
QImage pictureOf(const Tile& tile, const Ground& ground)
{
    QImage picture(tileCells + 1, tileCells + 1, QImage::Format_RGB32);
    const Vec3 up = ground.surface().upAt(tile.origin);
    for (int i = 0; i < picture.width() * picture.height(); ++i)
        picture.setPixelColor(
            i % picture.width(), i / picture.width(),
            groundColourOf(tile.vertices[i], glm::dot(Vec3(tile.vertices[i].normal), up), ground.cover()));
    // Older engines want a power of two.
    const int side = tile.photo.isNull() ? 2 * tileCells : 8 * tileCells;
    picture = picture.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (!tile.photo.isNull())
        QPainter(&picture).drawImage(picture.rect(), tile.photo);
    return picture;
}

ModelPtr modelOf(const Tile& tile, const Ground& ground)
{
    Mesh mesh{.indices = {tile.triangles.begin(), tile.triangles.end()},
              .texture = Texture::of(pictureOf(tile, ground))};
    const double inset = 0.5 / mesh.texture->image.width();
    for (const GroundVertex& vertex : tile.vertices) {
        const Vec2 xy = ground.surface().toMap(tile.origin + Vec3(vertex.position)).xy;
        mesh.positions.push_back(vertex.position);
        mesh.normals.push_back(vertex.place.w > 0.0F ? glm::vec3(ground.surface().upAt(tile.origin)) : vertex.normal);
        mesh.colours.emplace_back(1.0F);
        mesh.texturePlaces.emplace_back(inset + (xy - tile.key.corner()) / tile.key.size() * (1.0 - 2.0 * inset));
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
    const std::vector<TileKey> keys = tilesAround(placedAreas(out), margin);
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
