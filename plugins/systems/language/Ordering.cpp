#include "systems/language/Builder.h"

namespace ww::systems {
namespace {

void blameLoop(Builder& builder, std::span<const std::size_t> loop)
{
    const std::vector<Cell>& cells = builder.program.cells;
    QStringList names;
    for (const std::size_t cell : loop) {
        const QString name = cells[cell].name.isEmpty() ? cells[cell].site.object.title() : cells[cell].name;
        if (!names.contains(name))
            names << name;
    }
    const Problem problem{
        Tr::tr("It is defined in a circle, where each needs the next: %1.").arg((names + names.first(1)).join(" → ")),
        Tr::tr("Put a stock or a delay with a start of its own in the circle.")};
    for (const std::size_t cell : loop)
        builder.blame(cells[cell].site, problem);
}

/// Depth first, with a stack of its own, because a chain of cells can be very long.
std::vector<std::size_t> sorted(Builder& builder, const std::function<bool(const Cell&)>& isKnown)
{
    enum class State : char { Waiting, Open, Done };
    const std::vector<Cell>& cells = builder.program.cells;
    std::vector<State> states(cells.size());
    std::ranges::transform(cells, states.begin(),
                           [&](const Cell& cell) { return isKnown(cell) ? State::Done : State::Waiting; });
    std::vector<std::size_t> order;
    std::vector<std::size_t> trail;
    std::vector<std::size_t> visited(cells.size());
    const auto enter = [&](std::size_t cell) {
        if (states[cell] == State::Waiting) {
            states[cell] = State::Open;
            trail.push_back(cell);
        } else if (constexpr std::size_t enough = 200;
                   states[cell] == State::Open && builder.program.mistakes.size() < enough) {
            blameLoop(builder, {std::ranges::find(trail, cell), trail.end()});
        }
    };
    for (std::size_t first = 0; first < cells.size(); ++first) {
        for (enter(first); !trail.empty();) {
            if (const std::size_t cell = trail.back(); visited[cell] < cells[cell].reads.size()) {
                enter(cells[cell].reads[visited[cell]++]);
            } else {
                states[cell] = State::Done;
                order.push_back(cell);
                trail.pop_back();
            }
        }
    }
    return order;
}

} // namespace

void orderCells(Builder& builder)
{
    using enum Cell::Role;
    builder.program.stepOrder =
        sorted(builder, [](const Cell& cell) { return cell.role == Input || cell.role == Level; });
    builder.program.startOrder = sorted(builder, [](const Cell& cell) { return cell.role == Input; });
}

} // namespace ww::systems
