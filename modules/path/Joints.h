#pragma once

#include "path/PathEdits.h"

namespace ww {

// Lines of one type are joined wherever they have points in the same place. Nothing else records it, so a joint reads
// in a diff, and comes in with any map that shares its nodes.

/// Points closer than this are in the same place.
inline constexpr double jointTolerance = 0.05;

/// The points, with handles of their own wherever automatic ones would not give the shape of `knots`.
[[nodiscard]] Objects pointsShapedAs(const Object& path, Objects points, const std::vector<Knot>& knots);

/// The point at a distance along a path: one that is within `snap` of there, or else a new one that changes no shape.
Knot ensurePoint(Document& document, const QString& pathId, double distance, double snap = 1.0);

/// The end point of a line that leaves `joint` smoothly, in the direction that is nearest to `towards`.
[[nodiscard]] Object leaving(Object end, const Knot& joint, const Vec2& towards, HandleSide side);

/// Moves and turns the points of other lines that were joined to `before` where `after` differs from it.
void carryJoints(Document& document, const Object& path, const Curve& before, const Curve& after);

/// One place where lines meet: at a shared point, or by crossing.
struct Meeting {
    struct Part {
        std::size_t line;
        double distance;
    };

    Vec2 xy{0.0};
    std::vector<Part> parts;
    bool isCrossing = false; ///< They have no point there, and may pass at different heights.
};

[[nodiscard]] std::vector<Meeting> findMeetings(std::span<const Curve> lines, bool withOwnCrossings = false);

} // namespace ww
