#include "terrain/Erosion.h"

#include "core/Hash.h"

#include <numeric>

namespace ww {
namespace {

constexpr std::array<glm::ivec2, 8> neighbours{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}}};

float cellsTo(const glm::ivec2& neighbour)
{
    return neighbour.x != 0 && neighbour.y != 0 ? std::numbers::sqrt2_v<float> : 1.0F;
}

/// Where a cell's water goes. That of a hollow, or of the edge, goes to the cell itself.
struct Outflow {
    std::size_t cell = 0;
    float cells = 1.0F;
};

std::vector<Outflow> findOutflows(const Grid& heights, int round)
{
    std::vector<Outflow> outflows(heights.values.size());
    for (std::size_t i = 0; i < outflows.size(); ++i)
        outflows[i].cell = i;
    for (int row = 1; row < heights.rows - 1; ++row) {
        for (int column = 1; column < heights.columns - 1; ++column) {
            // A little chance keeps the streams from running straight along the grid.
            std::uint64_t chance = hashOf(column, row, round / 4);
            float steepest = 0.0F;
            for (const glm::ivec2& step : neighbours) {
                const float luck = 1.0F + static_cast<float>(std::exchange(chance, chance >> 8U) & 255U) / 400.0F;
                const float slope =
                    (heights.at(column, row) - heights.at(column + step.x, row + step.y)) / cellsTo(step) * luck;
                if (slope > steepest) {
                    steepest = slope;
                    outflows[heights.indexOf(column, row)] = {heights.indexOf(column + step.x, row + step.y),
                                                              cellsTo(step)};
                }
            }
        }
    }
    return outflows;
}

/// Every cell, each before the one that it drains to, and how many cells drain through each.
std::pair<std::vector<std::size_t>, std::vector<float>> drain(const std::vector<Outflow>& outflows)
{
    std::vector<int> feeders(outflows.size());
    for (std::size_t i = 0; i < outflows.size(); ++i)
        feeders[outflows[i].cell] += outflows[i].cell != i ? 1 : 0;
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < outflows.size(); ++i) {
        if (feeders[i] == 0)
            order.push_back(i);
    }
    std::vector<float> areas(outflows.size(), 1.0F);
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::size_t cell = order[next];
        if (const std::size_t below = outflows[cell].cell; below != cell) {
            areas[below] += areas[cell];
            if (--feeders[below] == 0)
                order.push_back(below);
        }
    }
    return {std::move(order), std::move(areas)};
}

/// Spreads a cut over the cells around it, so that a valley is wider than one cell.
void widen(const Grid& before, Grid& after)
{
    const Grid cut = after;
    for (int row = 1; row < after.rows - 1; ++row) {
        for (int column = 1; column < after.columns - 1; ++column) {
            float around = 0.0F;
            for (const glm::ivec2& step : neighbours)
                around += cut.at(column + step.x, row + step.y) - before.at(column + step.x, row + step.y);
            after.at(column, row) = std::lerp(cut.at(column, row), before.at(column, row) + around / 8.0F, 0.25F);
        }
    }
}

} // namespace

void erodeByWater(Grid& heights, double share)
{
    constexpr int rounds = 12;
    const auto rate = static_cast<float>(0.09 * share);
    const Grid before = heights;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<Outflow> outflows = findOutflows(heights, round);
        const auto [order, areas] = drain(outflows);
        // From the mouths upwards, each cell sinks towards the one below it, and so can never pass it.
        for (std::size_t i = order.size(); i-- > 0;) {
            const std::size_t cell = order[i];
            const float power = rate * std::sqrt(areas[cell] - 1.0F) / outflows[cell].cells;
            heights.values[cell] +=
                (heights.values[outflows[cell].cell] - heights.values[cell]) * power / (1.0F + power);
        }
        widen(before, heights);
    }
}

void erodeByFrost(Grid& heights, double steepestRise, double share)
{
    const auto rise = static_cast<float>(steepestRise);
    for (long round = 0; round < std::lround(60.0 * share); ++round) {
        const Grid before = heights;
        for (int row = 0; row < heights.rows - 1; ++row) {
            for (int column = 1; column < heights.columns - 1; ++column) {
                // Half of the neighbours, so that each pair meets once.
                for (const glm::ivec2& step : std::span(neighbours).first<4>()) {
                    const float drop = before.at(column, row) - before.at(column + step.x, row + step.y);
                    const float slide =
                        std::copysign(std::max(std::abs(drop) - rise * cellsTo(step), 0.0F), drop) / 9.0F;
                    heights.at(column, row) -= slide;
                    heights.at(column + step.x, row + step.y) += slide;
                }
            }
        }
    }
}

} // namespace ww
