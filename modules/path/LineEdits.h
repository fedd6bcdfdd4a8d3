#pragma once

#include "path/Joints.h"

namespace ww {

// What stands on a line keeps its place on the map through all of these.

/// Makes the part after one of its inner points a line of its own, and returns that one's id.
Result<QString> splitLine(Document& document, const QString& pathId, const QString& pointId);

/// Adds a line to another of its type, where their ends are nearest. The second goes.
Status joinLines(Document& document, const QString& keptId, const QString& otherId);

/// The knots of a line that keeps `offset` to the right of a part of another.
[[nodiscard]] std::vector<Knot> parallelKnots(const Curve& curve, Range part, double offset);

/// The line with automatic points at these places, to the centimetre.
[[nodiscard]] Object lineThrough(Object line, std::span<const Vec2> places);

/// Adds a line with these knots and the other properties of `like`, and returns its id.
QString addLineLike(Document& document, const Object& like, const QString& name, const std::vector<Knot>& knots);

/// Adds a straight or an arc to one end of a line. A positive radius bends right, and none goes straight. Returns the
/// id of the new end point.
QString extendLine(Document& document, const QString& pathId, bool atStart, double length,
                   std::optional<double> radius);

/// Replaces a path's grade points by (distance, height) pairs.
[[nodiscard]] Object withGrades(Object path, std::span<const Vec2> grades);

} // namespace ww
