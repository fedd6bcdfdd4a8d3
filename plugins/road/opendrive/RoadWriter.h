#pragma once

#include "core/XmlWriter.h"
#include "road/layout/Town.h"
#include "road/opendrive/Frame.h"

namespace ww::road {

/// The coordinates that a file is written in.
struct Coordinates {
    Frame frame;
    Vec3 offset{0.0}; ///< Is added afterwards.

    [[nodiscard]] Stance of(const Stance& onMap) const
    {
        const Stance inFile = frame.toFile(onMap);
        return {inFile.xy + Vec2(offset), inFile.direction};
    }
};

[[nodiscard]] inline double headingOf(const Stance& stance)
{
    return std::atan2(stance.direction.y, stance.direction.x);
}

/// The first part of a <road>: its links, its kinds, its shape and its lanes.
void writeRoadBody(XmlWriter& xml, const Town& town, const Road& road, const Coordinates& coordinates);

/// The places where a driving lane is linked to one that it does not meet.
struct LaneGap {
    const Road* road = nullptr;
    Vec2 xy{0.0};
    double width = 0.0;
};
[[nodiscard]] std::vector<LaneGap> laneGapsIn(const Town& town);

} // namespace ww::road
