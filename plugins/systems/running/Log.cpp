#include "systems/running/Log.h"

#include "core/PlainLists.h"

#include <algorithm>

namespace ww::systems {

void Log::add(std::span<const double> values, std::span<const std::size_t> chosen)
{
    m_last.resize(chosen.size());
    std::ranges::transform(chosen, m_last.begin(), [values](std::size_t cell) { return values[cell]; });
    if (m_steps++ % (qint64(1) << m_halvings) == 0)
        m_rows.insert(m_rows.end(), m_last.begin(), m_last.end());
    if (m_isThin)
        thin();
}

void Log::thin()
{
    m_isThin = true;
    const auto width = std::ssize(m_last);
    for (; std::ssize(m_rows) > mostThinRows * width; ++m_halvings) {
        std::vector<double> kept;
        for (std::ptrdiff_t first = 0; first < std::ssize(m_rows); first += 2 * width)
            kept.insert(kept.end(), m_rows.begin() + first, m_rows.begin() + first + width);
        m_rows = std::move(kept);
    }
}

void Log::save(QDataStream& out) const
{
    out << m_steps << m_halvings << m_isThin;
    writePlain(out, m_rows);
    writePlain(out, m_last);
}

void Log::restore(QDataStream& in)
{
    in >> m_steps >> m_halvings >> m_isThin;
    readPlain(in, m_rows);
    readPlain(in, m_last);
    // Bytes that do not add up must not make it read outside its rows.
    if (m_steps < 1 || m_halvings < 0 || m_halvings > 40
        || m_rows.size() != std::size_t(((m_steps - 1) >> m_halvings) + 1) * m_last.size())
        *this = {};
}

} // namespace ww::systems
