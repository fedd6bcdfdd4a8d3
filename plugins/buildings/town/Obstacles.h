#pragma once

#include "buildings/plane/Ring.h"

#include <cstdint>
#include <unordered_map>

namespace ww::buildings {

/// The land behind a straight front, between two sides that need not be parallel.
struct Strip {
    Vec2 from; ///< The land is to the left of the way from here.
    Vec2 to;
    Vec2 fromSide; ///< Of unit length, into the land.
    Vec2 toSide;

    [[nodiscard]] Vec2 inward() const { return leftOf(directionOr(to - from, {1.0, 0.0})); }
    /// Its first edge is the front.
    [[nodiscard]] Ring between(double nearDepth, double farDepth) const;
};

/// What a lot has to keep out of: streets, tracks, buildings, and the lots before it.
class Obstacles
{
public:
    /// Land that reaches from one street to another is shared between their lots.
    void add(Ring outline, bool isStreet = false);

    [[nodiscard]] bool covers(const Vec2& xy) const;
    /// How much of a strip is free, up to `wanted`.
    [[nodiscard]] double depthOf(const Strip& strip, double wanted) const;

private:
    struct Side {
        Vec2 from;
        Vec2 to;
        bool isStreet;
    };
    struct Cell {
        std::vector<Side> sides;
        std::vector<std::size_t> outlines;
    };

    static double depthBefore(const Side& side, const Strip& strip, const Vec2& inward);

    std::vector<std::pair<Ring, Box>> m_outlines;
    std::unordered_map<std::uint64_t, Cell> m_cells;
};

} // namespace ww::buildings
