#include "systems/SystemsLayer.h"

namespace ww::systems {

SystemsLayer::SystemsLayer(const LayerInput& input)
{
    const auto* previous = static_cast<const SystemsLayer*>(input.previous);
    Program program = compileProgram(input.document);
    Arena arena(input, program, previous ? &previous->model().arena : nullptr);
    Scenery scenery(input, program, arena);
    Dashboard dashboard(input.document, program);
    m_model = std::make_shared<const Rig>(
        Rig{std::move(program), std::move(arena), std::move(scenery), std::move(dashboard)});
    check(input.document);
    clearGround(input.document);
    const Viewpoint& viewpoint = model().scenery.viewpoint;
    if (!input.document.ofType(types().habitat).isEmpty() && input.document.ofClass<Performer>(isVehicle).isEmpty())
        m_overview = {viewpoint.body.position, viewpoint.size * 1.15, 0.0, -0.55};
}

void SystemsLayer::check(const Document& document)
{
    const Arena& arena = model().arena;
    for (const Mistake& mistake : model().program.mistakes)
        problems << mistake.placed();
    for (const Object& extra : document.ofType(types().habitat).mid(1))
        problems << extra.problem(Tr::tr("A scenario can have only one habitat."),
                                  Tr::tr("Delete one, and make the other larger."));
    for (const Object& habitat : document.ofType(types().habitat)) {
        if (arena.size.x * arena.size.y > Arena::mostCells * std::pow(habitat.get(types().habitat.cell), 2)
            && !model().program.fields.empty())
            problems << asWarning(
                habitat.problem(Tr::tr("“%1” would have more than the limit of %L2 cells, so they are made larger.")
                                    .arg(habitat.title())
                                    .arg(Arena::mostCells, 0, 'f', 0),
                                Tr::tr("Raise its cell size."), types().habitat.cell.index));
    }
    for (const Object& placed : document.ofType(types().agent) + document.ofType(types().place)) {
        if (!arena.contains(placed.typeAs<LocatedType>()->position(placed)))
            problems << asWarning(
                placed.problem(Tr::tr("“%1” is outside the habitat, where no agent can be.").arg(placed.title()),
                               Tr::tr("Move it, or make the habitat larger.")));
    }
    for (const Object& place : document.ofType(types().place)) {
        if (!fullLevelOf(document, place))
            problems << asWarning(place.problem(Tr::tr("“%1” cannot be shown.").arg(place.title()),
                                                Tr::tr("Choose a stock that is no array, and set “Full at”."),
                                                types().place.stock.index));
    }
    for (std::size_t index = 0; index < arena.pools.size(); ++index) {
        const Arena::Pool& pool = arena.pools[index];
        if (const Object place = document.find(model().scenery.pools[index].objectId);
            pool.heights.high < pool.heights.low - 0.5)
            problems << asWarning(
                place.problem(Tr::tr("“%1” is on a slope, where water cannot lie.").arg(place.title()),
                              Tr::tr("Sculpt a hollow under it, or move it into one.")));
    }
    for (const Object& module : document.ofType(types().module)) {
        QStringList above{module.id()};
        for (Object each = module; (each = document.find(each.get(types().module.parent))).typeAs<ModuleType>()
                                   && !above.contains(each.id());)
            above << each.id();
        if (document.find(above.last()).get(types().module.parent) == module.id())
            problems << module.problem(Tr::tr("“%1” is inside itself.").arg(module.title()),
                                       Tr::tr("Put it in the main model."), types().module.parent.index);
    }
}

void SystemsLayer::clearGround(const Document& document)
{
    const Arena& arena = model().arena;
    if (const Object habitat = document.ofType(types().habitat).value(0);
        habitat && habitat.get(types().habitat.isCleared)) {
        // The south is cleared further, because that is where it is watched from.
        const Vec2 low = arena.low - Vec2(4.0, 4.0 + arena.size.y / 3.0);
        const Vec2 high = arena.low + arena.size + 4.0;
        land.plots.push_back({low, {high.x, low.y}, high, {low.x, high.y}});
    }
    for (const Object& place : document.ofType(types().place)) {
        std::vector<Vec2>& plot = land.plots.emplace_back(16);
        for (std::size_t corner = 0; corner < plot.size(); ++corner)
            plot[corner] = types().place.position(place)
                           + turnedClockwise({0.0, place.get(types().place.radius) + 2.0}, -pi * double(corner) / 8.0);
    }
}

void SystemsLayer::populate(Simulation& simulation, const QHash<std::size_t, double>& pinned) const
{
    if (isRunnable())
        simulation.add(std::make_unique<ModelSystem>(m_model, simulation, pinned));
}

} // namespace ww::systems
