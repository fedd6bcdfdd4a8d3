#pragma once

#include "core/Geometry.h"

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace ww {

/// Whether a place is inside an outline, which may run either way round.
[[nodiscard]] bool encloses(std::span<const Vec2> outline, const Vec2& xy);

/// Outlines on the map, which can be asked about any place quickly. Immutable.
class Plots
{
public:
    static constexpr double maxMargin = 4.0;

    Plots() = default;
    explicit Plots(std::vector<std::vector<Vec2>> outlines);

    /// Whether a place is inside one, or within `margin` of one. No more than maxMargin counts.
    [[nodiscard]] bool covers(const Vec2& xy, double margin) const;
    /// Changes whenever one that reaches into the area does.
    [[nodiscard]] std::uint64_t signature(const Box& area) const;

private:
    struct Plot {
        std::vector<Vec2> outline;
        Box area;
        std::uint64_t signature;
    };

    std::vector<Plot> m_plots;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> m_cells;
};

} // namespace ww
