#pragma once

#include "systems/running/Neighbours.h"

namespace ww::systems {

/// What the column of that name says.
namespace fate {
inline constexpr double alive = 0.0;
inline constexpr double newborn = 1.0;
inline constexpr double removed = 2.0;
} // namespace fate

/// In the column of a message that has not been sent.
inline constexpr double silence = -infinity;

/// All the agents of one species, in a column for each of their numbers. A row's place changes when one is removed.
class Herd
{
public:
    Herd(const Species& own, const Arena& arena) : species(own), m_arena(arena), m_columns(own.columns) {}

    const Species& species;
    bool hasNewborn = false;
    bool hasRemoved = false;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(m_columns[0].size()); }
    /// Change a place only with setPlace().
    std::vector<double>& operator[](std::size_t column) { return m_columns[column]; }
    const std::vector<double>& operator[](std::size_t column) const { return m_columns[column]; }

    [[nodiscard]] Vec2 place(std::size_t row) const { return {m_columns[column::X][row], m_columns[column::Y][row]}; }
    /// Of unit length.
    [[nodiscard]] Vec2 heading(std::size_t row) const
    {
        return {m_columns[column::East][row], m_columns[column::North][row]};
    }
    [[nodiscard]] Gait gait(std::size_t row) const { return static_cast<Gait>(m_columns[column::Gait][row]); }
    /// It must be in the arena.
    void setPlace(std::size_t row, const Vec2& xy)
    {
        m_columns[column::X][row] = xy.x;
        m_columns[column::Y][row] = xy.y;
        m_neighbours.reset();
    }
    /// A vector of any length. One of none changes nothing.
    void setHeading(std::size_t row, const Vec2& way);
    /// False if it has been removed already.
    bool remove(std::size_t row);

    /// A newborn with its kind's own numbers, or a copy of `parent`. It has no serial number yet.
    std::uint32_t add(std::optional<std::uint32_t> parent = {});
    /// Takes out the rows of these, which are in order.
    void bury(std::span<const std::uint32_t> dead);
    [[nodiscard]] std::optional<std::uint32_t> rowOf(double serial) const;

    /// It holds until an agent moves, comes or goes. Ask for it before sharing it among threads.
    [[nodiscard]] const Neighbours& neighbours(double usualReach) const;

    void save(QDataStream& out) const;
    void restore(QDataStream& in);

private:
    const Arena& m_arena;
    std::vector<std::vector<double>> m_columns;
    mutable std::optional<Neighbours> m_neighbours;
};

inline void Herd::setHeading(std::size_t row, const Vec2& way)
{
    const double length = glm::length(way);
    if (!(length > 1e-12 && length < infinity))
        return;
    m_columns[column::East][row] = way.x / length;
    m_columns[column::North][row] = way.y / length;
}

} // namespace ww::systems
