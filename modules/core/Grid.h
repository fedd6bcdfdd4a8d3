#pragma once

#include "core/Geometry.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace ww {

/// The smooth surface through the values of a grid of `size`, which `valueAt(column, row)` gives. Cell centres are at
/// whole numbers, and the values of the edge continue beyond it.
template <typename ValueAt>
[[nodiscard]] double interpolateGrid(const glm::ivec2& size, const Vec2& cell, ValueAt valueAt)
{
    // Catmull-Rom's.
    const auto weights = [](double t) {
        return std::array{((2.0 - t) * t - 1.0) * t / 2.0, ((3.0 * t - 5.0) * t * t + 2.0) / 2.0,
                          ((4.0 - 3.0 * t) * t + 1.0) * t / 2.0, (t - 1.0) * t * t / 2.0};
    };
    // In this order fmax and fmin also turn what is no number into one.
    const Vec2 inside(std::fmin(std::fmax(cell.x, 0.0), size.x - 1), std::fmin(std::fmax(cell.y, 0.0), size.y - 1));
    const glm::ivec2 first(inside);
    const std::array across = weights(inside.x - first.x);
    const std::array down = weights(inside.y - first.y);
    double sum = 0.0;
    for (int j = 0; j < 4; ++j) {
        for (int i = 0; i < 4; ++i)
            sum += down[j] * across[i]
                   * valueAt(std::clamp(first.x + i - 1, 0, size.x - 1), std::clamp(first.y + j - 1, 0, size.y - 1));
    }
    return sum;
}

/// Numbers in rows and columns. A void is a NaN.
struct Grid {
    explicit Grid(int columnCount = 0, int rowCount = 0)
        : columns(columnCount)
        , rows(rowCount)
        , values(std::size_t(columnCount) * rowCount)
    {}

    int columns;
    int rows;
    std::vector<float> values;

    [[nodiscard]] std::size_t indexOf(int column, int row) const { return std::size_t(row) * columns + column; }
    float& at(int column, int row) { return values[indexOf(column, row)]; }
    [[nodiscard]] float at(int column, int row) const { return values[indexOf(column, row)]; }
    [[nodiscard]] double interpolate(const Vec2& cell) const
    {
        return interpolateGrid({columns, rows}, cell, [this](int column, int row) { return at(column, row); });
    }

    /// Gives each void a value from those around it. If there are only voids, they become 0.
    void fillVoids();
};

/// Averages squares of cells into a smaller grid, a row at a time. Voids do not count.
class GridShrinker
{
public:
    GridShrinker(int columns, int rows, int factor)
        : m_factor(factor)
        , m_sums((columns + factor - 1) / factor, (rows + factor - 1) / factor)
        , m_counts(m_sums)
    {}

    void addRow(int row, std::span<const float> values);
    [[nodiscard]] Grid result() const;

private:
    int m_factor;
    Grid m_sums;
    Grid m_counts;
};

} // namespace ww
