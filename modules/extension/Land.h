#pragma once

#include "core/Surface.h"

#include <QVariantMap>

#include <vector>

namespace ww {

/// A piece of the map that a layer has covered, such as a street with its pavements, or a junction. Neighbours overlap
/// a little, so that their union has no slivers. The holes in that union are a town's blocks.
struct Paving {
    std::vector<Vec2> outline; ///< Anticlockwise. A sharp bend may make it cross itself.
};

/// One side of a street, from one junction to the next. It runs with the carriageway on its left.
struct Verge {
    QString streetId;
    /// Unique in the world, and the same for as long as the same streets meet at its ends.
    QString key;
    QString streetName;
    QString streetClass;
    QString dressingId;         ///< The rules that the author chose for the street; empty if they chose none.
    std::vector<MapPoint> kerb; ///< On top of the kerb, a few metres apart.
    double pavementWidth = 0.0; ///< From the kerb. What is paved ends there.
    double speedLimit = 0.0;
    bool isBare = false; ///< Nothing is put on it, because another carriageway may lie there.
};

/// Something that draws a passer-by's eye.
struct Eyecatcher {
    Vec3 position{0.0};
    double clutter = 0.0; ///< How many things there are to look at on it, such as windows and signs.
};

/// Something that a car cannot drive through, such as a building.
struct Solid {
    std::vector<Vec2> outline;
    Box bounds;       ///< Of the outline, at height 0.
    QString objectId; ///< Those of one object follow each other.
    double base = 0.0;
    double height = 0.0;
    QVariantMap attributes; ///< What has been reported of that object.
};

/// What layers tell later layers about the land, so that no plugin need know another's types.
struct Land {
    std::vector<Paving> pavings;
    std::vector<Verge> verges;
    std::vector<Eyecatcher> eyecatchers;
    std::vector<Solid> solids;
    /// Outlines within which nothing is scattered, such as gardens.
    std::vector<std::vector<Vec2>> plots;
};

} // namespace ww
