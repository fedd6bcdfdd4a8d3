#pragma once

#include "extension/Layer.h"

namespace ww::road {

/// What is beside the streets.
struct Roadside {
    GroundPtr ground;
    QList<LayerPtr> layers; ///< Their land has what can be hit, and what catches the eye.
};

/// How much there is to look at within 150 m and 45° of straight ahead. From 30 m on, a thing counts for less in
/// proportion to its distance. Nothing is taken to hide anything else.
[[nodiscard]] double clutterSeenFrom(const Roadside& roadside, const Pose& eye);

/// Whether a place is in a building, or under water.
[[nodiscard]] bool isBlocked(const Roadside& roadside, const MapPoint& point);

} // namespace ww::road
