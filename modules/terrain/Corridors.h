#pragma once

#include "core/Surface.h"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace ww {

/// A strip of level ground that a track or road needs.
struct Corridor {
    std::vector<MapPoint> centre; ///< A few metres apart, at the height of the bed.
    std::vector<double> natural;  ///< The height of the untouched ground at each.
    double halfWidth = 0.0;
    /// Under a bridge the ground is cut where it is in the way, but never filled.
    bool fills = true;
    /// Only a bed that shows is made exactly. One that is covered is the lowest of all that overlap there.
    bool isBare = true;
};

/// The ground at one place.
struct GroundSample {
    double height = 0.0;
    double dug = 0.0;               ///< How far it has been cut or filled, in metres.
    double clearance = infinity;    ///< How far it is outside the nearest corridor, if one is near.
    double bedClearance = infinity; ///< Likewise, for those that have a bare bed on the ground.
    double bed = 0.0;               ///< The height of that bed.
};

/// Cuts and fills the ground along corridors, with side slopes. Immutable.
class Corridors
{
public:
    static constexpr double maxWidening = 12.0;

    Corridors() = default;
    explicit Corridors(const std::vector<Corridor>& corridors);

    /// `widening` makes the beds wider, so that a mesh with cells of that size cannot bury what lies on them.
    [[nodiscard]] GroundSample apply(const Vec2& xy, double naturalHeight, double widening) const;
    /// A quick test that spares most places apply().
    [[nodiscard]] bool mayReach(const Box& area) const { return m_area.touches(area); }
    /// Changes whenever a corridor that reaches into the area does.
    [[nodiscard]] std::uint64_t signature(const Box& area) const;

private:
    struct Piece {
        MapPoint from;
        MapPoint to;
        double halfWidth;
        double reach; ///< How far beyond the bed its slopes may go.
        bool fills;
        bool isBare;
        Box area;
        std::uint64_t signature;
    };

    Box m_area;
    std::vector<Piece> m_pieces;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> m_cells;
};

} // namespace ww
