#include "path/Joints.h"

#include "path/LineIndex.h"

namespace ww {
namespace {

Vec2 tangentOf(const Knot& knot)
{
    return directionOr(knot.out - knot.in, {1, 0});
}

Object withHandles(Object point, const Vec2& in, const Vec2& out)
{
    const PointType& type = pointType();
    const bool isCorner =
        in != Vec2(0.0) && out != Vec2(0.0) && glm::dot(glm::normalize(in), glm::normalize(out)) > -0.99999;
    point.set(type.handles, isCorner ? Handles::Free : Handles::Aligned);
    return point.set(type.inX, roundTo(in.x, 0.001))
        .set(type.inY, roundTo(in.y, 0.001))
        .set(type.outX, roundTo(out.x, 0.001))
        .set(type.outY, roundTo(out.y, 0.001));
}

void addSharedPoints(std::span<const Curve> lines, std::vector<Meeting>& meetings)
{
    std::vector<Meeting> points;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const Knot& knot : lines[line].knots())
            points.push_back({knot.position, {{line, knot.distance}}});
    }
    std::ranges::stable_sort(points, {}, [](const Meeting& point) { return std::pair(point.xy.x, point.xy.y); });
    for (auto point = points.begin(); point != points.end(); ++point) {
        for (auto other = point + 1;
             !point->parts.empty() && other != points.end() && other->xy.x - point->xy.x < jointTolerance; ++other) {
            if (!other->parts.empty() && glm::distance(other->xy, point->xy) < jointTolerance)
                point->parts.push_back(std::exchange(other->parts, {}).front());
        }
        if (point->parts.size() > 1)
            meetings.push_back(*point);
    }
}

void addCrossings(std::span<const Curve> lines, bool withOwn, std::vector<Meeting>& meetings)
{
    // Lines that run together, as at a switch, weave about each other without crossing.
    constexpr double leastSine = 0.05;
    constexpr double leastGap = 12.0;
    const auto cross = [](const Vec2& a, const Vec2& b) { return a.x * b.y - a.y * b.x; };
    LineIndex index;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const std::vector<LineIndex::Piece> pieces = LineIndex::piecesOf(lines[line], line);
        if (withOwn)
            index.add(pieces);
        for (const LineIndex::Piece& own : pieces) {
            for (const LineIndex::Piece& other : index.near(own.from)) {
                const Vec2 a = own.to - own.from;
                const Vec2 b = other.to - other.from;
                if (std::abs(cross(a, b)) <= leastSine * glm::length(a) * glm::length(b)
                    || (other.line == line && other.distances.high >= own.distances.low - leastGap))
                    continue;
                const Vec2 t = Vec2(cross(other.from - own.from, b), cross(other.from - own.from, a)) / cross(a, b);
                const Vec2 xy = own.from + a * t.x;
                if (glm::clamp(t, 0.0, 1.0) == t && std::ranges::none_of(meetings, [&](const Meeting& known) {
                        const auto has = [&](std::size_t wanted) {
                            return std::ranges::count(known.parts, wanted, &Meeting::Part::line) > 0;
                        };
                        return glm::distance(known.xy, xy) < leastGap && has(line) && has(other.line);
                    }))
                    meetings.push_back({xy, {{other.line, other.distanceAt(t.y)}, {line, own.distanceAt(t.x)}}, true});
            }
        }
        if (!withOwn && line + 1 < lines.size())
            index.add(pieces);
    }
}

} // namespace

Objects pointsShapedAs(const Object& path, Objects points, const std::vector<Knot>& knots)
{
    const Curve plain(Object(path).set(path.typeAs<PathType>()->points, points));
    for (qsizetype i = 0; i < points.size(); ++i) {
        const Knot& now = plain.knots()[i];
        const Vec2 in = i == 0 ? Vec2(0.0) : knots[i].in;
        const Vec2 out = i + 1 == points.size() ? Vec2(0.0) : knots[i].out;
        if (glm::distance(now.in, in) + glm::distance(now.out, out) > 0.01)
            points[i] = withHandles(points[i], in, out);
    }
    return points;
}

Knot ensurePoint(Document& document, const QString& pathId, double distance, double snap)
{
    const Object path = document.find(pathId);
    const Curve curve(path);
    const double inside = std::clamp(distance, 0.0, curve.length());
    if (const Knot& near = *std::ranges::min_element(
            curve.knots(), {}, [&](const Knot& knot) { return std::abs(knot.distance - inside); });
        std::abs(near.distance - inside) <= snap)
        return near;

    const std::vector<Knot> knots = curve.knotsWithOneAt(inside);
    const auto index = std::ranges::find(knots, QString(), &Knot::id) - knots.begin();
    Objects points = pointsOf(path);
    points.insert(
        index, makePoint(points, {roundTo(knots[index].position.x, 0.001), roundTo(knots[index].position.y, 0.001)}));
    setPoints(document, pathId, pointsShapedAs(path, points, knots));
    return Curve(document.find(pathId)).knots()[index];
}

Object leaving(Object end, const Knot& joint, const Vec2& towards, HandleSide side)
{
    pointType().setPosition(end, joint.position);
    const Vec2 way = towards - joint.position;
    const Vec2 handle = tangentOf(joint) * std::copysign(glm::length(way) / 3.0, glm::dot(tangentOf(joint), way));
    return side == HandleSide::In ? withHandles(end, handle, Vec2(0.0)) : withHandles(end, Vec2(0.0), handle);
}

void carryJoints(Document& document, const Object& path, const Curve& before, const Curve& after)
{
    struct Change {
        Vec2 from;
        Vec2 to;
        double turn;
    };
    QHash<QString, const Knot*> old;
    for (const Knot& knot : before.knots())
        old.insert(knot.id, &knot);
    std::vector<Change> changes;
    for (const Knot& knot : after.knots()) {
        const Knot* was = old.value(knot.id);
        const Vec2 a = tangentOf(was ? *was : knot);
        const Vec2 b = tangentOf(knot);
        if (const double turn = std::atan2(a.y * b.x - a.x * b.y, glm::dot(a, b));
            was && (was->position != knot.position || std::abs(turn) > 1e-4))
            changes.push_back({was->position, knot.position, turn});
    }
    const PointType& type = pointType();
    for (Object other : changes.empty() ? Objects() : document.ofType(path.type())) {
        Objects points = other.id() == path.id() ? Objects() : pointsOf(other);
        bool isTouched = false;
        for (qsizetype i = 0; i < points.size(); ++i) {
            const Object point = points.at(i);
            const auto change = std::ranges::find_if(changes, [&](const Change& each) {
                return glm::distance(each.from, type.position(point)) < jointTolerance;
            });
            if (change == changes.end())
                continue;
            isTouched = true;
            if ((i == 0 || i + 1 == points.size()) && point.get(type.handles) != Handles::Automatic)
                points[i] =
                    withHandles(point, turnedClockwise({point.get(type.inX), point.get(type.inY)}, change->turn),
                                turnedClockwise({point.get(type.outX), point.get(type.outY)}, change->turn));
            type.setPosition(points[i], change->to);
        }
        if (isTouched)
            document.put(other.set(other.typeAs<PathType>()->points, points));
    }
}

std::vector<Meeting> findMeetings(std::span<const Curve> lines, bool withOwnCrossings)
{
    std::vector<Meeting> meetings;
    addSharedPoints(lines, meetings);
    if (lines.size() > 1 || withOwnCrossings)
        addCrossings(lines, withOwnCrossings, meetings);
    return meetings;
}

} // namespace ww
