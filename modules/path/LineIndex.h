#pragma once

#include "path/Curve.h"

#include <unordered_map>

namespace ww {

/// Finds the pieces of some lines that are near a place.
class LineIndex
{
public:
    /// near() gives at least all pieces within this distance. It is more than the length of a piece.
    static constexpr double reach = 16.0;

    struct Piece {
        std::size_t line;
        Vec2 from;
        Vec2 to;
        Range distances;

        [[nodiscard]] double distanceAt(double share) const { return glm::mix(distances.low, distances.high, share); }
    };
    struct Hit {
        std::size_t line;
        double distance; ///< Along that line.
        double gap;
    };

    /// Those that are far from `around` may be left out.
    [[nodiscard]] static std::vector<Piece> piecesOf(const Curve& curve, std::size_t line,
                                                     const std::optional<Box>& around = {});

    void add(std::span<const Piece> pieces);
    [[nodiscard]] std::span<const Piece> near(const Vec2& xy) const;
    /// The nearest place within reach, on any line but `except`.
    [[nodiscard]] std::optional<Hit> nearest(const Vec2& xy, std::optional<std::size_t> except = {}) const;

private:
    std::unordered_map<std::uint64_t, std::vector<Piece>> m_cells;
};

} // namespace ww
