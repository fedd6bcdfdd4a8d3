#include "path/PathEdits.h"

#include "core/Ids.h"
#include "path/Joints.h"

namespace ww {
namespace {

/// The ids of the points between which an anchor's offset is measured. If one is added or goes, it means another place.
QStringList pointsSpanned(const Curve& curve, const Anchor& anchor)
{
    const double from = curve.resolve({anchor.point, 0.0}).value_or(0.0);
    QStringList ids;
    for (const Knot& knot : curve.knots()) {
        if (knot.distance >= from + std::min(anchor.offset, 0.0)
            && knot.distance <= from + std::max(anchor.offset, 0.0))
            ids << knot.id;
    }
    return ids;
}

/// Where a line is, after an edit, nearest to where it was at a distance. A spatial one may pass over itself.
double samePlace(const Object& path, const Curve& before, const Curve& after, double distance)
{
    if (!path.typeAs<PathType>()->isSpatial())
        return after.nearest(before.position(distance));
    const Vec3 was(before.position(distance), before.height(distance));
    const double stride = std::max(after.length() / 20'000.0, 1.0);
    std::pair<double, double> best{infinity, 0.0};
    for (int step = 0; step * stride <= after.length(); ++step)
        best = std::min(best, {glm::distance(Vec3(after.position(step * stride), after.height(step * stride)), was),
                               step * stride});
    return best.second;
}

} // namespace

Objects pointsOf(const Object& object)
{
    const auto* type = object.typeAs<PathType>();
    return type ? object.get(type->points) : Objects();
}

void setPoints(Document& document, const QString& pathId, const Objects& points, bool alone)
{
    Object path = document.find(pathId);
    const Object old = path;
    const Curve before(path);
    document.put(path.set(path.typeAs<PathType>()->points, points));
    const Curve after(path);
    if (!alone && !path.typeAs<PathType>()->isSpatial()) {
        carryJoints(document, path, before, after);
        path.typeAs<PathType>()->carryLinks(document, old);
    }
    if (before.knots().size() == after.knots().size()
        && std::ranges::equal(before.knots(), after.knots(), {}, &Knot::id, &Knot::id))
        return;

    const auto kept = [&](const Anchor& anchor) {
        const std::optional<double> was = before.resolve(anchor);
        const bool hasMoved =
            was && (!after.resolve(anchor) || pointsSpanned(before, anchor) != pointsSpanned(after, anchor));
        return hasMoved ? after.anchorAt(samePlace(path, before, after, *was), 0.1) : anchor;
    };
    for (Object object : document.all()) {
        if (const auto* type = object.typeAs<AnchoredType>();
            type && object.get(type->path) == pathId && !object.isUnreadable(type->at.index))
            document.put(object.set(type->at, kept(object.get(type->at))));
    }
    const Field<Objects> field = path.typeAs<PathType>()->grades;
    Objects grades = path.get(field);
    for (Object& grade : grades)
        grade.set(gradeType().at, kept(grade.get(gradeType().at)));
    if (!grades.isEmpty())
        document.put(path.set(field, grades));
}

Object makePoint(const Objects& others, const Vec2& xy, const PointType& type)
{
    QString id;
    while (id.isEmpty() || indexOfId(others, id) >= 0)
        id = makeId("p");
    Object point(others.isEmpty() ? type : others.first().type(), id);
    pointType().setPosition(point, xy);
    return point;
}

Object withHandle(Object point, const Knot& knot, HandleSide side, const Vec2& handle, bool breaks)
{
    const PointType& type = pointType();
    const bool isFree = breaks || point.get(type.handles) == Handles::Free;
    Vec2 opposite = side == HandleSide::In ? knot.out : knot.in;
    if (!isFree)
        opposite = -directionOr(handle, {1, 0}) * glm::length(opposite);
    const auto [in, out] = side == HandleSide::In ? std::pair(handle, opposite) : std::pair(opposite, handle);
    point.set(type.handles, isFree ? Handles::Free : Handles::Aligned);
    point.set(type.inX, roundTo(in.x, 0.1)).set(type.inY, roundTo(in.y, 0.1));
    point.set(type.outX, roundTo(out.x, 0.1)).set(type.outY, roundTo(out.y, 0.1));
    return point;
}

Object withHandlesOfKind(Object point, const Knot& knot)
{
    const PointType& type = pointType();
    if (point.get(type.handles) == Handles::Automatic)
        return point.set(type.inX, 0.0).set(type.inY, 0.0).set(type.outX, 0.0).set(type.outY, 0.0);
    const bool isEnd = knot.out == Vec2(0.0);
    return withHandle(point, knot, isEnd ? HandleSide::In : HandleSide::Out, isEnd ? knot.in : knot.out, false);
}

std::optional<double> distanceAlong(const Document& document, const Object& anchored)
{
    const AnchoredType& type = *anchored.typeAs<AnchoredType>();
    const Object path = document.find(anchored.get(type.path));
    return path.typeAs<PathType>() ? Curve(path).resolve(anchored.get(type.at)) : std::nullopt;
}

Object pinnedToPoint(const Document& document, Object object)
{
    const auto* type = object.typeAs<AnchoredType>();
    if (!type || !object.get(type->at).point.isEmpty() || object.isUnreadable(type->at.index))
        return object;
    if (const Object path = document.find(object.get(type->path)); path.typeAs<PathType>())
        object.set(type->at, Curve(path).anchorAt(object.get(type->at).offset));
    return object;
}

} // namespace ww
