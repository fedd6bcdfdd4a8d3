#include "systems/running/Herd.h"

#include "core/PlainLists.h"

namespace ww::systems {

bool Herd::remove(std::size_t row)
{
    hasRemoved = true;
    return std::exchange(m_columns[column::Fate][row], fate::removed) != fate::removed;
}

std::uint32_t Herd::add(std::optional<std::uint32_t> parent)
{
    for (std::vector<double>& column : m_columns)
        column.push_back(parent ? column[*parent] : 0.0);
    const auto set = [this](std::size_t column, double value) { m_columns[column].back() = value; };
    if (const auto* type = species.object.typeAs<KindType>(); type && !parent) {
        set(column::Gait, double(species.object.get(type->gait)));
        set(column::Height, species.object.get(type->height));
        set(column::Size, species.object.get(type->size));
        set(column::Speed, species.object.get(type->speed));
    }
    for (const std::size_t inbox : species.inboxes) {
        set(inbox, silence);
        set(inbox + 1, silence);
    }
    set(column::Origin, -1.0);
    set(column::Along, infinity);
    set(column::Fired, 0.0);
    set(column::Fate, fate::newborn);
    hasNewborn = true;
    m_neighbours.reset();
    return size() - 1;
}

void Herd::bury(std::span<const std::uint32_t> dead)
{
    for (std::vector<double>& column : m_columns) {
        for (auto row = dead.rbegin(); row != dead.rend(); ++row) {
            column[*row] = column.back();
            column.pop_back();
        }
    }
    m_neighbours.reset();
}

std::optional<std::uint32_t> Herd::rowOf(double serial) const
{
    const std::vector<double>& serials = m_columns[column::Serial];
    const auto found = std::ranges::find(serials, serial);
    return found == serials.end() ? std::nullopt : std::optional(std::uint32_t(found - serials.begin()));
}

const Neighbours& Herd::neighbours(double usualReach) const
{
    if (!m_neighbours)
        m_neighbours.emplace(m_arena, m_columns[column::X], m_columns[column::Y], usualReach);
    return *m_neighbours;
}

void Herd::save(QDataStream& out) const
{
    for (const std::vector<double>& column : m_columns)
        writePlain(out, column);
}

void Herd::restore(QDataStream& in)
{
    for (std::vector<double>& column : m_columns)
        readPlain(in, column);
    m_neighbours.reset();
}

} // namespace ww::systems
