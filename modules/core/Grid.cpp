#include "core/Grid.h"

namespace ww {

void Grid::fillVoids()
{
    if (std::ranges::none_of(values, [](float value) { return std::isnan(value); }))
        return;
    if (values.size() == 1) {
        values.front() = 0.0F;
        return;
    }
    GridShrinker shrinker(columns, rows, 2);
    for (int row = 0; row < rows; ++row)
        shrinker.addRow(row, std::span(&at(0, row), columns));
    Grid coarse = shrinker.result();
    coarse.fillVoids();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (std::isnan(at(column, row)))
                at(column, row) = static_cast<float>(coarse.interpolate((Vec2(column, row) - 0.5) / 2.0));
        }
    }
}

void GridShrinker::addRow(int row, std::span<const float> values)
{
    float* sum = &m_sums.at(0, row / m_factor);
    float* count = &m_counts.at(0, row / m_factor);
    for (std::size_t first = 0; first < values.size(); first += m_factor, ++sum, ++count) {
        for (const float value : values.subspan(first, std::min<std::size_t>(m_factor, values.size() - first))) {
            *sum += std::isnan(value) ? 0.0F : value;
            *count += std::isnan(value) ? 0.0F : 1.0F;
        }
    }
}

Grid GridShrinker::result() const
{
    Grid means = m_sums;
    for (std::size_t i = 0; i < means.values.size(); ++i)
        means.values[i] =
            m_counts.values[i] > 0.0F ? m_sums.values[i] / m_counts.values[i] : std::numeric_limits<float>::quiet_NaN();
    return means;
}

} // namespace ww
