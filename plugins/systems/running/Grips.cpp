#include "systems/running/Grips.h"

namespace ww::systems {
namespace {

/// Null if there is no such agent.
Grip* gripOn(Ecosystem& world, double serial)
{
    if (const auto found = std::ranges::find(world.grips, serial, &Grip::serial); found != world.grips.end())
        return &*found;
    const std::optional<HerdRow> agent = findAgent(world, serial);
    if (!agent)
        return nullptr;
    const Herd& herd = world.herds[agent->species];
    return &world.grips.emplace_back(
        Grip{serial, herd.place(agent->row), herd.heading(agent->row), herd.place(agent->row)});
}

} // namespace

std::optional<HerdRow> findAgent(const Ecosystem& world, double serial)
{
    for (std::size_t species = 0; species < world.herds.size(); ++species) {
        if (const std::optional<std::uint32_t> row = world.herds[species].rowOf(serial))
            return HerdRow{species, *row};
    }
    return std::nullopt;
}

double steeringSpeed(const Ecosystem& world, const HerdRow& agent)
{
    constexpr double secondsToCross = 8.0;
    const double most = std::max(world.arena.size.x, world.arena.size.y) / secondsToCross;
    const double own = world.herds[agent.species][column::Speed][agent.row] / world.program.clock.secondsPerUnit;
    return std::clamp(std::abs(own), most / 8.0, most);
}

void carry(Ecosystem& world, double serial, const Vec2& xy, double height)
{
    if (Grip* grip = gripOn(world, serial)) {
        grip->place = world.arena.inside(xy);
        grip->height = height;
        keepGrips(world);
    }
}

void helm(Ecosystem& world, double serial, const Vec2& way)
{
    if (Grip* grip = gripOn(world, serial))
        grip->way = way / std::max(glm::length(way), 1.0);
}

void release(Ecosystem& world, double serial)
{
    const std::optional<HerdRow> agent = findAgent(world, serial);
    Grip* grip = gripOn(world, serial);
    if (!agent || !grip)
        return;
    if (grip->height > -infinity && !world.allows(world.herds[agent->species].gait(agent->row), grip->place))
        grip->place = grip->taken;
    keepGrips(world);
    std::erase_if(world.grips, [serial](const Grip& each) { return each.serial == serial; });
}

void advanceGrips(Ecosystem& world, double seconds)
{
    for (Grip& grip : world.grips) {
        const std::optional<HerdRow> agent = findAgent(world, grip.serial);
        if (!agent || grip.way == Vec2(0.0))
            continue;
        grip.heading = grip.way;
        const Vec2 aim = grip.place + grip.way * steeringSpeed(world, *agent) * seconds;
        if (world.lets(world.herds[agent->species].gait(agent->row), grip.place, aim))
            grip.place = world.arena.inside(aim);
    }
    keepGrips(world);
}

void keepGrips(Ecosystem& world)
{
    std::erase_if(world.grips, [&world](const Grip& grip) {
        const std::optional<HerdRow> agent = findAgent(world, grip.serial);
        if (agent) {
            Herd& herd = world.herds[agent->species];
            herd.setPlace(agent->row, grip.place);
            herd.setHeading(agent->row, grip.heading);
            herd[column::LastX][agent->row] = grip.place.x;
            herd[column::LastY][agent->row] = grip.place.y;
            herd[column::Leap][agent->row] = 0.0;
        }
        return !agent;
    });
}

} // namespace ww::systems
