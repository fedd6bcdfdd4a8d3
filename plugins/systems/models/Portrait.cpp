#include "systems/models/Portrait.h"

namespace ww::systems {

Pose Portrait::poseOf(const Herd& herd, std::uint32_t row, double share) const
{
    const Arena& arena = m_world.arena;
    const Vec2 last(herd[column::LastX][row], herd[column::LastY][row]);
    const Vec2 xy = arena.inside(last + arena.offset(last, herd.place(row)) * share);
    double height =
        std::max(m_world.topAt(xy), m_world.room.heightAt(xy)) + 4.0 * share * (1.0 - share) * herd[column::Leap][row];
    if (herd.gait(row) == Gait::Fly)
        height += herd[column::Height][row] * (1.0 + 0.25 * (drawn(0, herd[column::Serial][row]) - 0.5));
    else if (herd.gait(row) != Gait::Swim)
        height += 0.03 + (m_world.fields.empty() ? 0.0 : 0.1);
    for (const Grip& grip : m_world.grips)
        height = grip.serial == herd[column::Serial][row] ? std::max(height, grip.height) : height;
    const Vec2 way = herd.heading(row);
    return m_scenery.surface->poseAt({xy, height}).turned(std::atan2(way.x, way.y));
}

void Portrait::describeHerd(Scene& scene, std::size_t species, double share, double seconds) const
{
    const Herd& herd = m_world.herds[species];
    for (std::uint32_t row = 0; row < std::min(herd.size(), mostDrawn); ++row) {
        const double size = std::min(herd[column::Size][row], 1e4);
        if (herd.gait(row) == Gait::Bodiless || !(size > 0.0))
            continue;
        const Scenery::Body& body = m_scenery.bodies[species][std::size_t(herd[column::Look][row])];
        const bool isMoving = herd.gait(row) == Gait::Fly || herd[column::LastX][row] != herd[column::X][row]
                              || herd[column::LastY][row] != herd[column::Y][row];
        const auto beat = std::size_t(8.0 * seconds + herd[column::Serial][row]) % 4;
        const double origin = herd[column::Origin][row];
        scene.instances.push_back(
            {.objectId = origin >= 0.0 ? herd.species.placed[qsizetype(origin)].id() : herd.species.object.id(),
             .model = body.poses[isMoving && beat % 2 == 1 ? 1 + beat / 2 : 0],
             .pose = poseOf(herd, row, share),
             .scale = size * body.scale,
             .serial = std::uint32_t(herd[column::Serial][row])});
    }
}

void Portrait::describePlaces(Scene& scene) const
{
    for (const Scenery::Place& place : m_scenery.places) {
        const double standing =
            std::clamp(m_world.values[place.cell] / place.full, 0.0, 1.0) * double(place.parts.size());
        for (std::size_t part = 0; double(part) < standing; ++part) {
            const double grown = std::min(standing - double(part), 1.0);
            scene.instances.emplace_back(place.parts[part]).scale *= place.isHeap ? std::cbrt(grown) : grown;
        }
    }
    for (std::size_t index = 0; index < m_scenery.pools.size(); ++index) {
        const Arena::Pool& pool = m_world.arena.pools[index];
        const double level = m_world.values[pool.cell];
        if (!(level > 0.0))
            continue;
        Instance& water = scene.instances.emplace_back(m_scenery.pools[index]);
        water.pose = m_scenery.surface->poseAt({pool.centre, pool.surface(level)});
        water.scale = pool.reach(level);
    }
}

ModelPtr Portrait::carpetOf(std::size_t field, const Pose& origin) const
{
    const FieldType& type = types().field;
    const Object& object = m_world.program.fields[field].object;
    const Arena& arena = m_world.arena;
    const std::optional<Colour> full = colourOf(object.get(type.colour));
    const std::optional<Colour> bare = colourOf(object.get(type.bare));
    if (!full)
        return {};
    constexpr int mostAcross = 160;
    const glm::ivec2 nodes = glm::clamp(arena.cells, 2, mostAcross);
    const double most = object.get(type.most);
    Mesh mesh;
    std::vector<bool> isShown;
    for (int y = 0; y < nodes.y; ++y) {
        for (int x = 0; x < nodes.x; ++x) {
            const Vec2 xy = arena.low + (Vec2(x, y) + 0.5) * arena.size / Vec2(nodes);
            const double share = m_world.fields[field][arena.cellAt(xy)] / most;
            const Vec3 normal(arena.heightAt(xy - Vec2(1, 0)) - arena.heightAt(xy + Vec2(1, 0)),
                              arena.heightAt(xy - Vec2(0, 1)) - arena.heightAt(xy + Vec2(0, 1)), 2.0);
            mesh.positions.emplace_back(
                origin.toLocal(m_scenery.surface->toWorld({xy, arena.heightAt(xy) + 0.1 + 0.02 * double(field)})));
            mesh.normals.emplace_back(glm::normalize(normal));
            mesh.colours.push_back(glm::mix(bare.value_or(glm::mix(*full, rgb(0x6b8040), 0.7F)), *full, float(share)));
            isShown.push_back(bare || share > 0.03);
            const auto here = std::uint32_t(mesh.positions.size() - 1);
            if (const std::uint32_t under = here - nodes.x;
                x > 0 && y > 0 && (isShown[here] || isShown[here - 1] || isShown[under] || isShown[under - 1]))
                mesh.indices.insert(mesh.indices.end(), {under - 1, under, here, under - 1, here, here - 1});
        }
    }
    return mesh.indices.empty() ? nullptr : std::make_shared<const Model>(Model::Meshes{std::move(mesh)});
}

void Portrait::describe(Scene& scene, double share, double seconds) const
{
    describePlaces(scene);
    for (const Pipe& pipe : m_world.program.pipes) {
        const Cell& rate = m_world.program.cells[pipe.rate];
        if (!rate.isOfMemory
            && m_world.values[pipe.rate] > rate.site.object.get(types().flow.rainsAbove).value_or(infinity))
            scene.weather = Weather::Rain;
    }
    std::pair<qint64, double> state{m_world.steps, 0.0};
    for (const GridField& field : m_world.program.fields)
        state.second += m_world.values[field.sumCell];
    if (std::exchange(m_carpetsFor, state) != state) {
        m_carpets.clear();
        for (std::size_t field = 0; field < m_world.fields.size(); ++field) {
            if (const ModelPtr carpet = carpetOf(field, m_scenery.viewpoint.body))
                m_carpets.push_back({m_world.program.fields[field].object.id(), carpet, m_scenery.viewpoint.body});
        }
    }
    scene.instances.insert(scene.instances.end(), m_carpets.begin(), m_carpets.end());
    for (std::size_t species = 0; species < m_world.herds.size(); ++species)
        describeHerd(scene, species, share, seconds);
}

} // namespace ww::systems
