#include "road/edits/Carrying.h"

#include "path/Joints.h"
#include "road/layout/Street.h"

#include <set>

namespace ww::road {
namespace {

using StreetEnd = std::pair<QString, End>;

Stance endOf(const Curve& curve, End end)
{
    const Knot& knot = end == End::Start ? curve.knots().front() : curve.knots().back();
    return {knot.position, directionOr(end == End::Start ? knot.out : -knot.in, {1.0, 0.0})};
}

/// All that meet one end, through the links of either side.
std::set<StreetEnd> linkedWith(const Document& document, const StreetEnd& first)
{
    const StreetType& type = types().street;
    std::multimap<StreetEnd, StreetEnd> links;
    for (const Object& street : document.ofType(type)) {
        for (const End end : {End::Start, End::Finish}) {
            if (const QString other = linkedStreetOf(street, end); !other.isEmpty()) {
                const StreetEnd there(other, street.get(type.links.at(std::size_t(end)).end));
                links.insert({{{street.id(), end}, there}, {there, {street.id(), end}}});
            }
        }
    }
    std::set<StreetEnd> found{first};
    for (QList<StreetEnd> open{first}; !open.isEmpty();) {
        for (auto [link, last] = links.equal_range(open.takeLast()); link != last; ++link) {
            if (found.insert(link->second).second)
                open << link->second;
        }
    }
    found.erase(first);
    return found;
}

void carry(Document& document, const StreetEnd& which, const Stance& from, const Stance& to)
{
    const PointType& type = pointType();
    Object street = document.find(which.first);
    Objects points = pointsOf(street);
    if (points.size() < 2)
        return;
    Object& point = which.second == End::Start ? points.first() : points.last();
    // One that shared the point has been taken along already.
    if (glm::distance(type.position(point), to.xy) < jointTolerance)
        return;
    const auto rounded = [](const Vec2& xy) { return Vec2(roundTo(xy.x, 1e-4), roundTo(xy.y, 1e-4)); };
    type.setPosition(point, rounded(to.toMap(from.toLocal(type.position(point)))));
    for (const auto& [x, y] : {std::pair(type.inX, type.inY), std::pair(type.outX, type.outY)}) {
        const Vec2 handle =
            rounded(turnedClockwise({point.get(x), point.get(y)}, -angleBetween(from.direction, to.direction)));
        point.set(x, handle.x).set(y, handle.y);
    }
    document.put(street.set(types().street.points, points));
}

} // namespace

void carrySurveyedEnds(Document& document, const Object& before)
{
    const Curve old(before);
    const Curve present(document.find(before.id()));
    if (old.knots().size() < 2 || present.knots().size() < 2)
        return;
    for (const End end : {End::Start, End::Finish}) {
        const Stance from = endOf(old, end);
        const Stance to = endOf(present, end);
        if (glm::distance(from.xy, to.xy) + glm::distance(from.direction, to.direction) < 1e-3)
            continue;
        for (const StreetEnd& other : linkedWith(document, {before.id(), end}))
            carry(document, other, from, to);
    }
}

} // namespace ww::road
