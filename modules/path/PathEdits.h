#pragma once

#include "document/Document.h"
#include "path/Curve.h"

namespace ww {

/// A path's points; none for any other object.
[[nodiscard]] Objects pointsOf(const Object& object);

/// Replaces a path's points. Whatever stands on it keeps its place on the map, unless the line has moved there.
/// Other lines that are joined to it go along, unless it is `alone`.
void setPoints(Document& document, const QString& pathId, const Objects& points, bool alone = false);

/// A point with an id that none of `others` has. It is of their type, if there are any.
[[nodiscard]] Object makePoint(const Objects& others, const Vec2& xy, const PointType& type = pointType());

enum class HandleSide { In, Out };

/// The point with one handle moved to `handle`. An automatic point becomes aligned; `breaks` makes it free.
[[nodiscard]] Object withHandle(Object point, const Knot& knot, HandleSide side, const Vec2& handle, bool breaks);

/// For a point whose kind of handles has just been set: handles that keep the shape that it had at `knot`, or none if
/// they are now automatic.
[[nodiscard]] Object withHandlesOfKind(Object point, const Knot& knot);

/// How far along its path an anchored object stands; nothing if it has no path, or its point is not on the path.
[[nodiscard]] std::optional<double> distanceAlong(const Document& document, const Object& anchored);

/// Gives a point to an anchor that has none, so that it stays put from now on. Other objects are returned as they are.
[[nodiscard]] Object pinnedToPoint(const Document& document, Object object);

} // namespace ww
