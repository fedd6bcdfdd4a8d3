#pragma once

#include <QByteArray>
#include <QList>

#include <array>
#include <vector>

namespace ww {

/// Rows of whole numbers that change smoothly from each to the next, packed small: only how far each number is from
/// where the last two rows were heading is kept, and runs of zeros are counted.
class Series
{
public:
    using Row = std::vector<qint64>;

    /// Unpacks rows: quickly in order, and in a bounded time otherwise. Damaged bytes give wrong numbers, and no worse.
    class Reader
    {
    public:
        explicit Reader(const Series& series) : m_series(series) {}
        const Row& at(qsizetype index);

    private:
        const Series& m_series;
        std::array<Row, 2> m_last;
        qsizetype m_next = 0;
    };

    void append(Row row);
    [[nodiscard]] qsizetype size() const { return packed.size(); }

    QList<QByteArray> packed;

private:
    std::array<Row, 2> m_last;
};

} // namespace ww
