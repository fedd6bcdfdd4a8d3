#include "systems/running/Levels.h"

#include "systems/running/Answers.h"

namespace ww::systems {
namespace {

/// That of the rule which gave a flow its present formula, or else the cell's own.
Site blamedFor(const Ecosystem& world, std::size_t cell)
{
    for (const Species& species : world.program.species) {
        for (const Row& row : species.rows) {
            if (row.variant > 0 && double(row.variant) == world.variants[cell]
                && std::ranges::count(row.cells, cell) > 0)
                return row.site;
        }
    }
    return world.program.cells[cell].site;
}

void keep(Ecosystem& world, std::size_t index, double value)
{
    if (std::isnan(value))
        world.failForNoNumber(blamedFor(world, index));
    const Range& bounds = world.program.cells[index].bounds;
    world.values[index] = std::clamp(value, bounds.low, bounds.high);
}

void evaluate(Ecosystem& world, const Answers& answers, std::size_t index)
{
    const Cell& cell = world.program.cells[index];
    double value = 0.0;
    if (!world.pinned.isEmpty() && world.pinned.contains(index))
        value = world.pinned[index];
    else if (!cell.formulas.empty()
             && std::ranges::all_of(cell.gates, [&](std::size_t gate) { return world.values[gate] != 0.0; }))
        cell.formulas[std::size_t(world.variants[index])].evaluate(world.values, &answers, {&value, 1});
    keep(world, index, value);
}

/// Calls `use(stock, amount)` for what a flow adds to each of its ends in a step.
template <typename Use>
void forEnds(const Ecosystem& world, const Pipe& pipe, const Use& use)
{
    const double moved = world.values[pipe.rate] * world.program.clock.dt;
    if (pipe.from)
        use(*pipe.from, -moved * pipe.takes);
    if (pipe.to)
        use(*pipe.to, moved * pipe.gives);
}

struct Balance {
    double in = 0.0;
    double out = 0.0;
};

/// How much of an amount a stock has, or has room for. If `isWary`, it does not count on its other flows.
double shareAllowed(const Range& bounds, double level, const Balance& balance, double amount, bool isWary)
{
    const double wanted = amount < 0.0 ? balance.out : balance.in;
    const double opposite = amount < 0.0 ? balance.in : balance.out;
    const double room = (amount < 0.0 ? level - bounds.low : bounds.high - level) + (isWary ? 0.0 : opposite);
    return wanted > room * (1.0 + 1e-14) && amount != 0.0 ? std::max(room, 0.0) / wanted : 1.0;
}

/// Scales flows down until no stock would pass a limit. Each round reads only the one before, so order cannot matter.
bool limitFlows(Ecosystem& world)
{
    constexpr int trustingRounds = 60;
    const Program& program = world.program;
    thread_local std::vector<Balance> balances;
    for (int round = 0; round <= trustingRounds; ++round) {
        balances.assign(program.cells.size(), {});
        for (const Pipe& pipe : program.pipes)
            forEnds(world, pipe, [](std::size_t stock, double amount) {
                (amount < 0.0 ? balances[stock].out : balances[stock].in) += std::abs(amount);
            });
        bool hasScaled = false;
        for (const Pipe& pipe : program.pipes) {
            double share = 1.0;
            forEnds(world, pipe, [&](std::size_t stock, double amount) {
                share = std::min(share, shareAllowed(program.cells[stock].bounds, world.values[stock], balances[stock],
                                                     amount, round == trustingRounds));
            });
            hasScaled = hasScaled || share < 1.0;
            world.values[pipe.rate] *= share;
        }
        if (!hasScaled)
            return round > 0;
    }
    return true;
}

void pour(Ecosystem& world)
{
    for (const Pipe& pipe : world.program.pipes)
        forEnds(world, pipe, [&](std::size_t stock, double amount) { world.values[stock] += amount; });
}

/// Leaves the stocks as they were, and each flow at its weighted mean over the step.
void weighRungeKutta(Ecosystem& world)
{
    const std::vector<Pipe>& pipes = world.program.pipes;
    const std::vector<double> start = world.values;
    std::vector<double> sums(pipes.size());
    std::vector<double> rates(pipes.size());
    for (const auto& [weight, next] : {std::pair(1.0, 0.5), {2.0, 0.5}, {2.0, 1.0}, {1.0, 0.0}}) {
        for (std::size_t pipe = 0; pipe < pipes.size(); ++pipe) {
            rates[pipe] = world.values[pipes[pipe].rate];
            sums[pipe] += weight * rates[pipe];
        }
        world.values = start;
        for (std::size_t pipe = 0; pipe < pipes.size(); ++pipe)
            world.values[pipes[pipe].rate] = next > 0.0 ? next * rates[pipe] : sums[pipe] / 6.0;
        limitFlows(world);
        if (next == 0.0)
            break;
        pour(world);
        world.values[Program::timeCell] += next * world.program.clock.dt;
        // These flows are not limited: only the whole step has to stay within bounds.
        const Answers answers(world);
        for (const std::size_t cell : world.program.stepOrder)
            evaluate(world, answers, cell);
    }
}

} // namespace

void startLevels(Ecosystem& world)
{
    const Answers answers(world);
    for (const std::size_t cell : world.program.startOrder)
        evaluate(world, answers, cell);
}

void workOut(Ecosystem& world)
{
    const Answers answers(world);
    for (const std::size_t cell : world.program.stepOrder)
        evaluate(world, answers, cell);
    if (!limitFlows(world))
        return;
    // Variables, and the hidden flows of smooths and delays, see what really flows.
    for (const std::size_t index : world.program.stepOrder) {
        if (const Cell& cell = world.program.cells[index]; cell.role == Cell::Role::Auxiliary || cell.isOfMemory)
            evaluate(world, answers, index);
    }
}

void integrate(Ecosystem& world)
{
    const Program& program = world.program;
    if (program.clock.method == Method::RungeKutta)
        weighRungeKutta(world);
    pour(world);
    for (std::size_t index = 0; index < program.cells.size(); ++index) {
        const Cell& cell = program.cells[index];
        if (cell.role != Cell::Role::Level)
            continue;
        const double level = std::clamp(world.values[index], cell.bounds.low, cell.bounds.high);
        keep(world, index, cell.stockType ? cell.stockType->settle(cell.site.object, level, program.clock.dt) : level);
    }
}

} // namespace ww::systems
