#include "systems/models/Scenery.h"

#include "core/Hash.h"
#include "scene/ModelBuilder.h"

namespace ww::systems {
namespace {

ModelPtr waterDisc()
{
    static const ModelPtr model = [] {
        // It is darker towards the middle, where it is deep.
        constexpr std::uint32_t corners = 64;
        Mesh mesh{.finish = Finish::Gloss};
        for (const auto& [radius, colour] :
             {std::pair(0.0, 0x1d4459U), {0.55, 0x255468U}, {0.85, 0x3f6f6fU}, {1.0, 0x5f7d5cU}}) {
            for (std::uint32_t corner = 0; corner < corners; ++corner) {
                const auto here = std::uint32_t(mesh.positions.size());
                const std::uint32_t next = here - corner + (corner + 1) % corners;
                mesh.positions.emplace_back(turnedClockwise({0.0, radius}, -2.0 * pi * corner / corners), 0.0);
                mesh.normals.emplace_back(0.0, 0.0, 1.0);
                mesh.colours.push_back(rgb(colour));
                if (radius > 0.0)
                    mesh.indices.insert(mesh.indices.end(),
                                        {here - corners, here, next, here - corners, next, next - corners});
            }
        }
        return std::make_shared<const Model>(Model::Meshes{mesh});
    }();
    return model;
}

ModelPtr heap()
{
    static const ModelPtr model = ModelBuilder()
                                      .paint(rgb(0xb08d57), Finish::Gravel)
                                      .cylinder({0, 0, -0.1}, {0, 0, 0.5}, 1.1, 0.22, 20)
                                      .cylinder({0, 0, 0.5}, {0, 0, 0.58}, 0.22, 0.0, 20)
                                      .build();
    return model;
}

/// Evenly but never in rows, and from the middle outwards with some disorder, so that a wood thins from its edge.
std::vector<Instance> standOf(const LayerInput& input, const Object& place)
{
    const StockPlaceType& type = types().place;
    const int count = place.get(type.count);
    const double radius = place.get(type.radius);
    const Scenery::Body body = bodyOf(input.shelf, {place.get(type.model), {}});
    Random random(hashOf(place.id()));
    std::multimap<double, Instance> parts;
    for (int index = 0; index < count; ++index) {
        constexpr double goldenAngle = 2.399963;
        const double share = std::sqrt((index + 0.5) / count);
        const Vec2 astray = Vec2{random.between(-0.5, 0.5), random.between(-0.5, 0.5)} * radius / std::sqrt(count);
        const Vec2 xy =
            type.position(place) + turnedClockwise({0.0, radius * share * 0.95}, goldenAngle * index) + astray;
        const Pose pose =
            input.ground.surface().poseAt({xy, input.ground.topAt(xy)}).turned(random.between(0.0, 2.0 * pi));
        const double scale =
            random.between(0.75, 1.1) * (place.get(type.size) ? *place.get(type.size) * body.scale : 1.0);
        parts.emplace(share + random.between(0.0, 0.8),
                      Instance{.objectId = place.id(), .model = body.poses[0], .pose = pose, .scale = scale});
    }
    std::vector<Instance> stand(parts.size());
    std::ranges::transform(parts, stand.begin(), [](const auto& part) { return part.second; });
    return stand;
}

} // namespace

Scenery::Body bodyOf(const Shelf& shelf, const Species::Look& look)
{
    const Shelf::Item* item = shelf.find(look.model);
    if (!item)
        return {creature(look.model, look.colour)};
    ModelPtr model = item->forms.whole();
    if (const std::optional<Colour> tint = colourOf(look.colour)) {
        Model::Meshes meshes = model->meshes();
        for (Mesh& mesh : meshes)
            std::ranges::transform(mesh.colours, mesh.colours.begin(),
                                   [&](const Colour& own) { return glm::mix(own, *tint, 0.7F); });
        model = std::make_shared<const Model>(std::move(meshes));
    }
    const Vec3 size = model->bounds().high - model->bounds().low;
    return {{model, model, model}, 1.0 / std::max({size.x, size.y, size.z, 1e-6})};
}

Scenery::Scenery(const LayerInput& input, const Program& program, const Arena& arena)
    : surface(input.ground.sharedSurface())
{
    for (const Species& species : program.species) {
        std::vector<Body>& own = bodies.emplace_back(species.looks.size());
        std::ranges::transform(species.looks, own.begin(),
                               [&](const Species::Look& look) { return bodyOf(input.shelf, look); });
    }
    const StockPlaceType& type = types().place;
    for (const Object& place : input.document.ofType(type)) {
        const std::optional<double> full = fullLevelOf(input.document, place);
        const auto stock = program.cellsOf.find(place.get(type.stock));
        if (!full || stock == program.cellsOf.end())
            continue;
        const Vec2 xy = type.position(place);
        const PlaceLook look = place.get(type.look);
        if (look == PlaceLook::Water)
            pools.push_back({place.id(), waterDisc()});
        else if (look == PlaceLook::Models)
            places.push_back({stock->front(), *full, false, standOf(input, place)});
        else if (look == PlaceLook::Heap)
            places.push_back({stock->front(),
                              *full,
                              true,
                              {{.objectId = place.id(),
                                .model = heap(),
                                .pose = surface->poseAt({xy, input.ground.heightAt(xy)}),
                                .scale = place.get(type.size).value_or(1.4 * place.get(type.radius)) / 2.0}}});
    }
    const Pose middle = surface->poseAt({arena.centre(), input.ground.topAt(arena.centre())});
    viewpoint = {
        .eye = middle, .body = middle, .size = 0.88 * std::max(0.8 * arena.size.x, arena.size.y), .isOverlooked = true};
}

} // namespace ww::systems
