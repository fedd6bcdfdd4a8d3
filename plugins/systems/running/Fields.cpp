#include "systems/running/Fields.h"

#include "systems/running/Answers.h"

namespace ww::systems {
namespace {

std::vector<double> forEachCell(Ecosystem& world, const GridField& field, const Formula& formula)
{
    std::vector<double> results(world.arena.cellCount());
    const Answers answers(world, Answers::Cells());
    formula.evaluate(world.values, &answers, results);
    if (std::ranges::any_of(results, [](double value) { return std::isnan(value); })) {
        world.failForNoNumber({.object = field.object, .title = Tr::tr("“%1”").arg(field.object.title())});
        std::ranges::fill(results, 0.0);
    }
    return results;
}

/// Each pair of neighbours evens out a part of its difference, so that the sum stays the same.
void spread(const Arena& arena, std::vector<double>& cells, double share)
{
    const std::vector<double> before = cells;
    for (int y = 0; y < arena.cells.y; ++y) {
        for (int x = 0; x < arena.cells.x; ++x) {
            for (const glm::ivec2& next : {glm::ivec2(x + 1, y), glm::ivec2(x, y + 1)}) {
                const glm::ivec2 wrapped = next % arena.cells;
                const std::size_t here = arena.cellOf({x, y});
                const std::size_t there = arena.cellOf(wrapped);
                const double moved =
                    wrapped == next || arena.wraps ? (before[here] - before[there]) * share / 4.0 : 0.0;
                cells[here] -= moved;
                cells[there] += moved;
            }
        }
    }
}

} // namespace

void startFields(Ecosystem& world)
{
    for (std::size_t index = 0; index < world.fields.size(); ++index) {
        const GridField& field = world.program.fields[index];
        const double most = field.object.get(types().field.most);
        std::ranges::transform(forEachCell(world, field, field.start), world.fields[index].begin(),
                               [most](double value) { return std::clamp(value, 0.0, most); });
    }
}

void stepFields(Ecosystem& world)
{
    const double dt = world.program.clock.dt;
    std::vector<std::vector<double>> changes;
    changes.reserve(world.fields.size());
    for (const GridField& field : world.program.fields)
        changes.push_back(forEachCell(world, field, field.change));
    for (std::size_t index = 0; index < world.fields.size(); ++index) {
        const Object& object = world.program.fields[index].object;
        std::vector<double>& cells = world.fields[index];
        std::ranges::transform(cells, changes[index], cells.begin(),
                               [dt, most = object.get(types().field.most)](double value, double change) {
                                   return std::clamp(value + change * dt, 0.0, most);
                               });
        // With more than four fifths, a cell would end up with less than its neighbours got from it.
        if (const double share = std::min(object.get(types().field.spread) * dt, 0.8); share > 0.0)
            spread(world.arena, cells, share);
    }
}

} // namespace ww::systems
