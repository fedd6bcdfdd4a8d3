#pragma once

#include "path/Path.h"
#include "road/RoadTypes.h"
#include "road/lanes/Road.h"

namespace ww::road {

/// A street's lanes from side to side. Its carriageway is centred on its line.
struct CrossSection {
    CrossSection(const Object& street, Hand traffic);

    [[nodiscard]] double halfWidth() const { return width / 2.0; }

    LaneSection section;
    double width = 0.0;  ///< From kerb to kerb.
    double centre = 0.0; ///< The t of the line between its two directions.
    /// The right one and the left one.
    std::array<double, 2> pavements{};
};

[[nodiscard]] double speedLimitOf(const Object& street);
/// Whether a dead end of it has a turning circle.
[[nodiscard]] bool endsInCircle(const Object& street);

/// A drawn street, with its numbers read.
struct Street {
    Street(const Object& street, PathPtr line, Hand side);

    [[nodiscard]] double length() const { return path->length(); }
    [[nodiscard]] Stance stanceAt(double distance) const;
    /// Of its surface, which is a little under its line, so that rails that cross it show.
    [[nodiscard]] double heightAt(double distance) const { return path->profile().height(distance) - 0.04; }
    /// A part of it, without links.
    [[nodiscard]] Road roadOver(Range part) const;

    Object object;
    PathPtr path;
    Hand traffic;
    CrossSection cross;
    StreetClass kind;
    double speedLimit;
};

} // namespace ww::road
