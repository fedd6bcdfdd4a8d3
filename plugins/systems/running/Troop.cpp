#include "systems/running/Troop.h"

#include "core/Hash.h"
#include "core/Parallel.h"
#include "systems/running/Answers.h"

namespace ww::systems {

std::vector<double> Troop::evaluate(const Formula& formula, const Site& site) const
{
    std::vector<double> results(size());
    const Answers answers(world, {&herd, rows}, {otherHerd, others});
    formula.evaluate(world.values, &answers, results);
    for (double& result : results) {
        if (std::isnan(result)) {
            world.failForNoNumber(site);
            result = 0.0;
        }
    }
    return results;
}

std::uint64_t Troop::stream(std::uint64_t salt) const
{
    return hashOf(world.seed, world.steps, salt);
}

bool Troop::advance(std::size_t member, double metres) const
{
    constexpr double furthest = 1e9;
    const std::uint32_t row = rows[member];
    const Vec2 from = herd.place(row);
    const Vec2 aim = from + herd.heading(row) * std::clamp(metres, -furthest, furthest);
    const Vec2 to = world.arena.inside(aim);
    if (!world.lets(herd.gait(row), from, aim))
        return false;
    herd.setPlace(row, to);
    return world.arena.wraps || to == aim;
}

void inBatches(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work)
{
    constexpr std::size_t batch = 256;
    if (count <= 4 * batch)
        return work(0, count);
    inParallel((count + batch - 1) / batch, 1,
               [&](std::size_t index) { work(index * batch, std::min(count, (index + 1) * batch)); });
}

} // namespace ww::systems
