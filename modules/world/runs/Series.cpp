#include "world/runs/Series.h"

#include <algorithm>

namespace ww {
namespace {

/// Every so many rows, one stands on its own.
constexpr qsizetype rowsPerGroup = 60;
constexpr quint64 longestRow = 1U << 20U;

/// Unsigned, so that damaged numbers wrap round.
quint64 expected(const std::array<Series::Row, 2>& last, std::size_t column)
{
    const auto& [newer, older] = last;
    if (column >= newer.size())
        return 0;
    return older.size() == newer.size() ? 2 * quint64(newer[column]) - quint64(older[column]) : quint64(newer[column]);
}

void putNumber(QByteArray& bytes, quint64 number)
{
    for (; number >= 128; number >>= 7U)
        bytes += static_cast<char>(number | 128U);
    bytes += static_cast<char>(number);
}

quint64 takeNumber(QByteArrayView& bytes)
{
    quint64 number = 0;
    for (unsigned shift = 0; !bytes.isEmpty() && shift < 64; shift += 7) {
        const auto byte = static_cast<quint8>(bytes.front());
        bytes = bytes.sliced(1);
        number |= quint64(byte & 127U) << shift;
        if (byte < 128)
            break;
    }
    return number;
}

} // namespace

void Series::append(Row row)
{
    if (size() % rowsPerGroup == 0)
        m_last = {};
    QByteArray& bytes = packed.emplace_back();
    putNumber(bytes, row.size());
    for (std::size_t column = 0; column < row.size();) {
        const std::size_t first = column;
        while (column < row.size() && quint64(row[column]) == expected(m_last, column))
            ++column;
        if (column > first) {
            putNumber(bytes, 0);
            putNumber(bytes, column - first);
        } else {
            // Small numbers of either sign become small positive ones.
            const quint64 miss = quint64(row[column]) - expected(m_last, column);
            putNumber(bytes, miss << 1U ^ (0 - (miss >> 63U)));
            ++column;
        }
    }
    m_last = {std::move(row), std::move(m_last[0])};
}

const Series::Row& Series::Reader::at(qsizetype index)
{
    if (const qsizetype group = index - index % rowsPerGroup; index + 1 < m_next || group > m_next)
        m_next = group;
    for (; m_next <= index; ++m_next) {
        if (m_next % rowsPerGroup == 0)
            m_last = {};
        QByteArrayView bytes = m_series.packed.at(m_next);
        Row row(std::min(takeNumber(bytes), longestRow));
        quint64 zeros = 0;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const quint64 folded = zeros > 0 ? 0 : takeNumber(bytes);
            if (folded == 0)
                zeros = (zeros > 0 ? zeros : takeNumber(bytes)) - 1;
            row[column] = qint64(expected(m_last, column) + (folded >> 1U ^ (0 - (folded & 1U))));
        }
        m_last = {std::move(row), std::move(m_last[0])};
    }
    return m_last[0];
}

} // namespace ww
