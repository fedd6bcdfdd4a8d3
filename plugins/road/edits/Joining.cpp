#include "road/edits/Joining.h"

#include "path/Joints.h"
#include "path/Stretches.h"
#include "road/edits/Shapes.h"
#include "road/layout/Nodes.h"

namespace ww::road {
namespace {

/// A line is bent this far to go through a point that is there already.
constexpr double jointSnap = 4.0;

/// Some streets and all that are near them, as they are now.
struct Neighbourhood {
    Neighbourhood(const Document& document, const QStringList& ids) : own(ids.begin(), ids.end())
    {
        Box around;
        for (const QString& id : ids)
            around.include(Curve(document.find(id)).bounds().grown(Node::namingReach));
        for (const Object& street : document.ofType(types().street)) {
            const Curve curve(street);
            if (curve.length() >= 1.0 && curve.length() <= Path::maxLength && curve.bounds().touches(around)
                && street.get(types().street.junctionId).isEmpty()) {
                streets.push_back(street);
                curves.push_back(curve);
            }
        }
        meetings = findMeetings(curves, true);
    }

    [[nodiscard]] const QString& idOf(const Meeting::Part& part) const { return streets[part.line].id(); }
    [[nodiscard]] bool isOwn(const Meeting::Part& part) const
    {
        return own.contains(idOf(part)) && !types().street.isSurveyed(streets[part.line]);
    }
    [[nodiscard]] bool isInner(const Meeting::Part& part) const
    {
        return part.distance > 0.0 && part.distance < curves[part.line].length();
    }
    /// Null if none is within `reach`.
    [[nodiscard]] const Meeting* meetingNear(const Vec2& xy, double reach) const
    {
        const auto gapTo = [&](const Meeting& meeting) { return glm::distance(meeting.xy, xy); };
        const auto nearest = std::ranges::min_element(meetings, {}, gapTo);
        return nearest != meetings.end() && gapTo(*nearest) <= reach ? &*nearest : nullptr;
    }

    QSet<QString> own;
    std::vector<Object> streets;
    std::vector<Curve> curves;
    std::vector<Meeting> meetings;
};

/// A street with heights of its own may pass over another, which only the built world can tell.
bool followsGround(const Document& document, const Object& street, double distance)
{
    Problems ignored;
    return street.get(types().street.grades).isEmpty()
           && std::ranges::none_of(Curve(street).knots(), [](const Knot& knot) { return knot.height.has_value(); })
           && std::ranges::none_of(stretchesOf(document, street, ignored), [&](const Stretch& stretch) {
                  return stretch.from <= distance && distance <= stretch.to;
              });
}

void movePoint(Document& document, const QString& streetId, const QString& pointId, const Vec2& xy)
{
    Objects points = pointsOf(document.find(streetId));
    pointType().setPosition(points[indexOfId(points, pointId)], xy);
    setPoints(document, streetId, points);
}

void landEnd(Document& document, const Neighbourhood& near, std::size_t line, const Knot& end)
{
    std::optional<Meeting::Part> best;
    double least = infinity;
    for (std::size_t other = 0; other < near.streets.size(); ++other) {
        const Curve& curve = near.curves[other];
        const double reach = CrossSection(near.streets[other], Hand::Right).halfWidth() + 1.5;
        if (other == line || !curve.bounds().grown(reach).touches({Vec3(end.position, 0.0), Vec3(end.position, 0.0)}))
            continue;
        const double distance = curve.nearest(end.position);
        if (const double gap = glm::distance(curve.position(distance), end.position);
            gap < std::min(least, reach) && followsGround(document, near.streets[other], distance)) {
            least = gap;
            best = {other, distance};
        }
    }
    // Both ends of a short street may lie on one carriageway, and must not land on one point.
    if (best && near.curves[line].length() > 4.0 * jointSnap)
        movePoint(document, near.streets[line].id(), end.id,
                  ensurePoint(document, near.idOf(*best), best->distance, jointSnap).position);
}

void landEnds(Document& document, const Neighbourhood& near)
{
    for (std::size_t line = 0; line < near.streets.size(); ++line) {
        for (const Knot& end : {near.curves[line].knots().front(), near.curves[line].knots().back()}) {
            const Meeting* meeting = near.meetingNear(end.position, jointTolerance);
            if (near.isOwn({line, 0.0}) && (!meeting || meeting->isCrossing))
                landEnd(document, near, line, end);
        }
    }
}

void shareCrossings(Document& document, const Neighbourhood& near)
{
    for (const Meeting& meeting : near.meetings) {
        Meeting::Part stays = meeting.parts.front();
        Meeting::Part yields = meeting.parts.back();
        if (!near.isOwn(yields))
            std::swap(stays, yields);
        if (!meeting.isCrossing || !near.isOwn(yields)
            || !std::ranges::all_of(meeting.parts, [&](const Meeting::Part& part) {
                   return followsGround(document, near.streets[part.line], part.distance);
               }))
            continue;
        const Vec2 xy = ensurePoint(document, near.idOf(stays), stays.distance, jointSnap).position;
        movePoint(document, near.idOf(yields), ensurePoint(document, near.idOf(yields), yields.distance, jointSnap).id,
                  xy);
    }
}

/// With automatic handles, dragging one junction would bend the streets beyond the next ones.
void fixHandlesAt(Document& document, const Neighbourhood& near, const Meeting::Part& part)
{
    const std::vector<Knot>& knots = near.curves[part.line].knots();
    const auto index = std::ranges::find(knots, part.distance, &Knot::distance) - knots.begin();
    Object street = document.find(near.idOf(part));
    Objects points = pointsOf(street);
    if (points.size() > 2 && !types().street.isSurveyed(street)
        && points.at(index).get(pointType().handles) == Handles::Automatic) {
        points[index] = withFixedHandles(points.at(index), knots[index]);
        document.put(street.set(types().street.points, points));
    }
}

Object standingAt(Object junction, const Neighbourhood& near, const Meeting& meeting)
{
    // It goes when its street does, so it stands on the newest.
    const Meeting::Part& part = *std::ranges::max_element(
        meeting.parts, {}, [&](const Meeting::Part& each) { return std::pair(near.isOwn(each), !near.isInner(each)); });
    return junction.set(types().junction.path, near.idOf(part))
        .set(types().junction.at, near.curves[part.line].anchorAt(part.distance, 0.1));
}

/// The object of the imported junction that a place on a street is in or near; else the null object.
Object surveyedJunctionAt(const Document& document, const Object& anchored, double reach)
{
    const StreetType& type = types().street;
    const Object street = document.find(anchored.get(types().junction.path));
    const double distance = distanceAlong(document, anchored).value_or(0.0);
    QStringList ids{street.get(type.junctionId)};
    if (distance < reach)
        ids << street.get(type.links[0].junction);
    if (distance > Curve(street).length() - reach)
        ids << street.get(type.links[1].junction);
    ids.removeAll({});
    return document
        .ofClass<JunctionType>([&](const Object& each) { return ids.contains(each.get(types().junction.fileId)); })
        .value(0);
}

} // namespace

std::optional<Vec2> placeOnStreet(const Document& document, const Object& anchored)
{
    const std::optional<double> distance = distanceAlong(document, anchored);
    if (!distance)
        return std::nullopt;
    return Curve(document.find(anchored.get(anchored.typeAs<AnchoredType>()->path))).position(*distance);
}

Objects joinStreets(Document& document, const QStringList& streetIds)
{
    const JunctionType& type = types().junction;
    landEnds(document, {document, streetIds});
    shareCrossings(document, {document, streetIds});

    const Neighbourhood near(document, streetIds);
    QSet<const Meeting*> named;
    QSet<QString> names;
    for (const Object& junction : document.ofType(type)) {
        names << junction.title();
        if (const std::optional<Vec2> xy = placeOnStreet(document, junction))
            named << near.meetingNear(*xy, Node::namingReach);
    }
    Objects added;
    int number = 0;
    for (const Meeting& meeting : near.meetings) {
        const auto inner = std::ranges::count_if(meeting.parts, [&](const auto& part) { return near.isInner(part); });
        if (meeting.isCrossing || std::ssize(meeting.parts) + inner < 3
            || std::ranges::none_of(meeting.parts, [&](const auto& part) { return near.isOwn(part); }))
            continue;
        for (const Meeting::Part& part : meeting.parts)
            fixHandlesAt(document, near, part);
        if (named.contains(&meeting))
            continue;
        QString name;
        while (name.isEmpty() || names.contains(name))
            name = QString("%1 %2").arg(type.label()).arg(++number);
        document.put(added.emplace_back(standingAt(document.create(type, name), near, meeting)));
    }
    return added;
}

void settleJunction(Document& document, const QString& id, Control control)
{
    constexpr double reach = 25.0;
    const JunctionType& type = types().junction;
    Object junction = document.find(id);
    const QStringList street{junction.get(type.path)};
    const Vec2 xy = placeOnStreet(document, junction).value_or(Vec2(infinity));
    shareCrossings(document, {document, street});
    const Neighbourhood near(document, street);
    if (const Object surveyed = surveyedJunctionAt(document, junction, reach)) {
        junction = surveyed;
    } else if (const Meeting* meeting = near.meetingNear(xy, reach)) {
        junction = standingAt(junction, near, *meeting);
        for (const Object& other : document.ofType(type)) {
            const std::optional<Vec2> there = other.id() == id ? std::nullopt : placeOnStreet(document, other);
            if (there && near.meetingNear(*there, Node::namingReach) == meeting)
                junction = other;
        }
    } else {
        junction = document.find(id);
    }
    if (junction.id() != id)
        document.remove({id});
    document.put(junction.set(type.control, control));
}

} // namespace ww::road
