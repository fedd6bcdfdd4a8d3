#include "systems/running/Neighbours.h"

#include <numeric>

namespace ww::systems {

Neighbours::Neighbours(const Arena& arena, std::span<const double> xs, std::span<const double> ys, double usualReach)
    : places(xs.size())
    , rows(xs.size())
    , m_arena(arena)
{
    const double spacing = std::sqrt(arena.size.x * arena.size.y / double(xs.size() + 1));
    m_side = std::clamp(usualReach, spacing, 4.0 * spacing);
    // A run along a line of cells costs the same however many cells it has, so narrow ones only leave out more.
    m_cells = glm::clamp(arena.size / Vec2(m_side / 4.0, m_side), 1.0, 8192.0);
    m_perMetre = Vec2(m_cells) / arena.size;
    m_starts.resize(std::size_t(m_cells.x) * m_cells.y + 1);
    std::vector<std::uint32_t> homes(xs.size());
    for (std::size_t row = 0; row < xs.size(); ++row) {
        const glm::ivec2 cell(glm::ivec2((Vec2(xs[row], ys[row]) - arena.low + arena.size) * m_perMetre) - m_cells);
        homes[row] = std::clamp(cell.y, 0, m_cells.y - 1) * m_cells.x + std::clamp(cell.x, 0, m_cells.x - 1);
        ++m_starts[homes[row]];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (auto row = static_cast<std::uint32_t>(xs.size()); row-- > 0;) {
        const std::uint32_t slot = --m_starts[homes[row]];
        places[slot] = {xs[row], ys[row]};
        rows[slot] = row;
    }
}

} // namespace ww::systems
