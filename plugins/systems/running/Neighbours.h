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
    const auto cellAt = [&](const Vec2& xy) {
        return glm::ivec2(glm::clamp((xy - m_arena.low + size) * m_perMetre, Vec2(0.0), Vec2(3 * m_cells - 1)));
    };
    glm::ivec2 first = cellAt(at - reach);
    glm::ivec2 last = cellAt(at + reach);
    if (!m_arena.wraps) {
        first = glm::clamp(first, m_cells, 2 * m_cells - 1);
        last = glm::clamp(last, m_cells, 2 * m_cells - 1);
    }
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
    const double furthest = std::min(reach, glm::length(m_arena.size));
    std::optional<std::uint32_t> found;
    for (double tried = -1.0; !found && tried < furthest && !places.empty();) {
        tried = std::min(std::max(2.0 * tried, 1.0 / m_perMetre.y), furthest);
        double least = tried * tried * (1.0 + 1e-15) + 1e-300;
        forRuns(at, tried, [&](std::uint32_t begin, std::uint32_t end, const Vec2& from) {
            for (std::uint32_t slot = begin; slot < end; ++slot) {
                const Vec2 way = places[slot] - from;
                if (const double square = glm::dot(way, way); square < least && counts(rows[slot], square)) {
                    least = square;
                    found = rows[slot];
                }
            }
        });
    }
    return found;
}

} // namespace ww::systems
