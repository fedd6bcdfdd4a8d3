#pragma once

#include "road/lanes/Road.h"
#include "road/models/Sketch.h"

namespace ww::road {

inline constexpr double lineWidth = 0.14;
/// From a kerb, or the edge of the asphalt, to the middle of an edge line.
inline constexpr double edgeLineInset = 0.25;

/// What a part of a road lies on.
enum class Footing {
    Ground,
    Structure, ///< A bridge or a tunnel: no bank leads down from it.
    Rails      ///< Nor here, and its pavements dip to the level of the carriageway.
};

/// Draws any road between two values of s: its carriageway, pavements, lines and banks.
void drawRoad(Sketch& sketch, const Road& road, Range part, Footing footing = Footing::Ground);

/// Across the lanes that come to a surveyed junction: solid, or dashed where they give way.
void drawStopLine(Sketch& sketch, const Road& road, const Junction::Approach& approach);

} // namespace ww::road
