#pragma once

#include "systems/running/Arena.h"

namespace ww::systems {

/// Agents sorted into a grid, so that those near a place lie in a few runs of `places`.
class Neighbours
{
public:
    /// It serves any reach, and is quickest for about `usualReach`.
    Neighbours(const Arena& arena, std::span<const double> xs, std::span<const double> ys, double usualReach);

    std::vector<Vec2> places;
    std::vector<std::uint32_t> rows; ///< The agent at each of those.

    /// Calls `visit(begin, end, from)` for runs that hold all within reach, and some more. `from` is `at`, moved so
    /// that `places[slot] - from` is the way there even over an edge.
    template <typename Visit>
    void forRuns(const Vec2& at, double reach, const Visit& visit) const;

    /// The nearest within reach that `counts`, given its row and the square of its distance.
    template <typename Counts>
    [[nodiscard]] std::optional<std::uint32_t> nearest(const Vec2& at, double reach, const Counts& counts) const;

private:
    const Arena& m_arena;
    double m_side = 0.0;
    glm::ivec2 m_cells;
    Vec2 m_perMetre;
    std::vector<std::uint32_t> m_starts;
};

template <typename Visit>
void Neighbours::forRuns(const Vec2& at, double reach, const Visit& visit) const
{
    const Vec2& size = m_arena.size;
    if (m_arena.wraps && 2.0 * reach >= std::min(size.x, size.y)) {
        for (std::uint32_t slot = 0; slot < places.size(); ++slot)
            visit(slot, slot + 1, places[slot] - m_arena.offset(at, places[slot]));
        return;
    }
    // Counted from a whole grid further back, so that truncating rounds down.
    const auto cellAt = [&](int axis, double shift) {
        const double count = m_cells[axis];
        const double index = (at[axis] + shift - m_arena.low[axis] + size[axis]) * m_perMetre[axis];
        return int(m_arena.wraps ? std::clamp(index, 0.0, 3.0 * count - 1.0)
                                 : std::clamp(index, count, 2.0 * count - 1.0));
    };
    const glm::ivec2 first(cellAt(0, -reach), cellAt(1, -reach));
    const glm::ivec2 last(cellAt(0, reach), cellAt(1, reach));
    for (int y = first.y; y <= last.y; ++y) {
        const int lapY = int(y >= m_cells.y) + int(y >= 2 * m_cells.y);
        const std::uint32_t* line = &m_starts[std::size_t(y - lapY * m_cells.y) * m_cells.x];
        for (int x = first.x; x <= last.x;) {
            const int lapX = int(x >= m_cells.x) + int(x >= 2 * m_cells.x);
            const int start = lapX * m_cells.x;
            const int end = std::min(last.x + 1, start + m_cells.x);
            visit(line[x - start], line[end - start], at - size * Vec2(lapX - 1, lapY - 1));
            x = end;
        }
    }
}

template <typename Counts>
std::optional<std::uint32_t> Neighbours::nearest(const Vec2& at, double reach, const Counts& counts) const
{
    const double furthest = std::min(reach, m_arena.size.x + m_arena.size.y);
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t found = none;
    for (double tried = -1.0; found == none && tried < furthest && !places.empty();) {
        tried = std::min(std::max(2.0 * tried, m_side), furthest);
        double least = tried * tried * (1.0 + 1e-15) + 1e-300;
        forRuns(at, tried, [&](std::uint32_t begin, std::uint32_t end, const Vec2& from) {
            // With no branches, because which is nearer cannot be foreseen.
            for (std::uint32_t slot = begin; slot < end; ++slot) {
                const Vec2 way = places[slot] - from;
                const double own = glm::dot(way, way);
                const double square = counts(rows[slot], own) ? own : infinity;
                found += (rows[slot] - found) * std::uint32_t(square < least);
                least = std::min(least, square);
            }
        });
    }
    return found == none ? std::nullopt : std::optional(found);
}

} // namespace ww::systems
