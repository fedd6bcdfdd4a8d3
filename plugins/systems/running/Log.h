#pragma once

#include <QDataStream>

#include <span>
#include <vector>

namespace ww::systems {

/// A row of values for the start of a run, and one for each of its steps.
class Log
{
public:
    /// A thinned log has at most this many rows, and its last.
    static constexpr qint64 mostThinRows = 1024;

    /// Each row has as many as the first.
    void add(std::span<const double> values, std::span<const std::size_t> chosen);
    [[nodiscard]] qint64 steps() const { return m_steps; }
    /// How many values it holds.
    [[nodiscard]] std::size_t size() const { return m_rows.size(); }
    /// If that step has been thinned out, it is the value at the nearest before it that has not.
    [[nodiscard]] double at(qint64 step, std::size_t column) const
    {
        return step == m_steps - 1 ? m_last[column] : m_rows[(step >> m_halvings) * m_last.size() + column];
    }
    /// From now on, it drops every other row whenever it has too many.
    void thin();

    void save(QDataStream& out) const;
    void restore(QDataStream& in);

private:
    std::vector<double> m_rows;
    std::vector<double> m_last;
    qint64 m_steps = 0;
    qint32 m_halvings = 0;
    bool m_isThin = false;
};

} // namespace ww::systems
