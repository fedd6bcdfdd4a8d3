#pragma once

#include "document/Document.h"
#include "road/lanes/ReferenceLine.h"

namespace ww::road {

/// How a file's coordinates lie on the map.
struct Frame {
    Vec2 shift{0.0};
    double turn = 0.0;

    /// Of a `road_source`; the null object gives the map's own.
    static Frame of(const Object& source);

    [[nodiscard]] Stance toFile(const Stance& onMap) const;
    [[nodiscard]] Stance toMap(const Stance& inFile) const;
    [[nodiscard]] bool isMaps() const { return shift == Vec2(0.0) && turn == 0.0; }
};

/// The `road_source` that was imported first, or the null object.
[[nodiscard]] Object firstRoadSource(const Document& document);

/// Decides the frame of a new source, whose roads are within `extent` in its own coordinates. They keep those on the
/// map, unless they are far from its middle, or both it and the scenario have a place on Earth. A scenario that has
/// none gets the file's.
void placeRoadSource(Document& document, Object& source, const Box& extent, Problems& warnings);

} // namespace ww::road
