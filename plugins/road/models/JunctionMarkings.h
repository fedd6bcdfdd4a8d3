#pragma once

#include "road/layout/Asphalt.h"
#include "road/models/Sketch.h"

namespace ww::road {

/// The ways that a lane leads on, as the arrow on it shows them.
struct LaneArrow {
    std::size_t arm = 0;
    double left = 0.0; ///< Of the arm's middle, looking outwards.
    /// To the left, straight on, and to the right.
    std::array<bool, 3> ways{};
};

/// For the arms where a driver has lanes to choose from, and those that are one-way.
[[nodiscard]] std::vector<LaneArrow> arrowsAt(const Town& town, const Apron& apron);

/// Stop lines, shark's teeth, arrows, edge lines, and the lines of the street that goes through.
void drawJunctionMarkings(Sketch& sketch, const Apron& apron, const Asphalt& surface,
                          std::span<const LaneArrow> arrows);

/// The stripes of a pedestrian crossing, or the panels and stop lines of a level crossing.
void drawGate(Sketch& sketch, const Gate& gate);

using PointAt = std::function<MapPoint(const Vec2& aheadAndLeft)>;
void drawZebra(Sketch& sketch, const PointAt& at, double halfLength, double halfWidth);

} // namespace ww::road
