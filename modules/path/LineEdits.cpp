#include "path/LineEdits.h"

#include "core/Ids.h"
#include "core/Surface.h"

namespace ww {
namespace {

/// The lines as they were, so that what stood on them can be put back in the same places.
class Belongings
{
public:
    Belongings(const Document& document, const QStringList& pathIds)
    {
        for (const Object& object : document.all()) {
            const auto* type = object.typeAs<AnchoredType>();
            if (!type || !pathIds.contains(object.get(type->path)))
                continue;
            const Curve curve(document.find(object.get(type->path)));
            if (const std::optional<double> distance = curve.resolve(object.get(type->at)))
                m_things.push_back(
                    {object, curve.position(*distance), curve.direction(*distance) * type->sign(object)});
        }
        for (const QString& id : pathIds) {
            const Curve curve(document.find(id));
            for (const Vec2& grade : gradesOf(document.find(id), curve))
                m_grades.push_back({curve.position(grade.x), grade.y});
        }
    }

    void addGrade(const MapPoint& grade) { m_grades.push_back(grade); }

    void settle(Document& document, const QStringList& pathIds) const
    {
        const auto gapTo = [](const Curve& curve, const Vec2& xy) {
            return glm::distance(curve.position(curve.nearest(xy)), xy);
        };
        for (Thing thing : m_things) {
            const AnchoredType& type = *thing.object.typeAs<AnchoredType>();
            const QString id = *std::ranges::min_element(
                pathIds, {}, [&](const QString& each) { return gapTo(Curve(document.find(each)), thing.xy); });
            const Curve curve(document.find(id));
            const double distance = curve.nearest(thing.xy);
            thing.object.set(type.direction, glm::dot(curve.direction(distance), thing.facing) > 0.0
                                                 ? Direction::Forward
                                                 : Direction::Backward);
            document.put(thing.object.set(type.path, id).set(type.at, curve.anchorAt(distance, 0.01)));
        }
        for (const QString& id : pathIds) {
            const Curve curve(document.find(id));
            std::vector<Vec2> grades;
            for (const MapPoint& grade : m_grades) {
                if (gapTo(curve, grade.xy) < 0.5)
                    grades.emplace_back(curve.nearest(grade.xy), grade.height);
            }
            document.put(withGrades(document.find(id), grades));
        }
    }

private:
    struct Thing {
        Object object;
        Vec2 xy;
        Vec2 facing;
    };

    std::vector<Thing> m_things;
    std::vector<MapPoint> m_grades;
};

/// A line's points with their knots.
struct Shape {
    explicit Shape(const Object& path) : points(pointsOf(path)), knots(Curve(path).knots()) {}

    void reverse()
    {
        std::ranges::reverse(points);
        std::ranges::reverse(knots);
        for (Knot& knot : knots)
            std::swap(knot.in, knot.out);
    }

    void append(const Knot& knot)
    {
        points << makePoint(points, {roundTo(knot.position.x, 0.001), roundTo(knot.position.y, 0.001)})
                      .set(pointType().height, knot.height);
        knots.push_back(knot);
    }

    void putInto(Document& document, Object path) const
    {
        document.put(path.set(path.typeAs<PathType>()->points, pointsShapedAs(path, points, knots)));
    }

    Objects points;
    std::vector<Knot> knots;
};

Object blankLike(const Document& document, const Object& like, const QString& name)
{
    const PathType& type = *like.typeAs<PathType>();
    Object line = document.create(type, name);
    for (const Property& property : type.properties()) {
        if (!property.isCosmetic && property.kind != Kind::Records)
            line.setValue(property.index, like.value(property.index));
    }
    return line;
}

Problem keptWhole(const Object& line)
{
    return {
        Tr::tr("“%1” keeps the lanes and the id that it was imported with, so it stays one line.").arg(line.title()),
        Tr::tr("Move its points, or draw a new line onto it.")};
}

} // namespace

Result<QString> splitLine(Document& document, const QString& pathId, const QString& pointId)
{
    const Object path = document.find(pathId);
    if (path.typeAs<PathType>()->isSurveyed(path))
        return keptWhole(path);
    Shape first(path);
    const qsizetype index = indexOfId(first.points, pointId);
    if (index < 1 || index + 1 == first.points.size())
        return Problem{Tr::tr("A line is split at one of its inner points."),
                       Tr::tr("Select one, or double-click the line to insert one.")};
    Belongings belongings(document, {pathId});
    if (const std::vector<Vec2> grades = gradesOf(path, Curve(path)); !grades.empty())
        belongings.addGrade({first.knots[index].position, heightAmong(grades, first.knots[index].distance)});

    Shape second = first;
    first.points.resize(index + 1);
    first.knots.resize(index + 1);
    second.points.remove(0, index);
    second.knots.erase(second.knots.begin(), second.knots.begin() + index);
    const Object rest = blankLike(document, path, document.unusedName(path.type().label()));
    first.putInto(document, path);
    second.putInto(document, rest);
    belongings.settle(document, {pathId, rest.id()});
    return rest.id();
}

Status joinLines(Document& document, const QString& keptId, const QString& otherId)
{
    const Object kept = document.find(keptId);
    const Object other = document.find(otherId);
    if (&kept.type() != &other.type() || pointsOf(kept).size() < 2 || pointsOf(other).size() < 2)
        return Problem{Tr::tr("Only two lines of the same kind can be joined."), Tr::tr("Select both, with Shift.")};
    for (const Object& line : {kept, other}) {
        if (line.typeAs<PathType>()->isSurveyed(line))
            return keptWhole(line);
    }
    const Belongings belongings(document, {keptId, otherId});
    Shape first(kept);
    Shape second(other);
    const auto gap = [](const Knot& end, const Shape& shape) {
        return std::min(glm::distance(end.position, shape.knots.front().position),
                        glm::distance(end.position, shape.knots.back().position));
    };
    const bool atStart = gap(first.knots.front(), second) < gap(first.knots.back(), second);
    if (atStart)
        first.reverse();
    if (glm::distance(first.knots.back().position, second.knots.front().position) > gap(first.knots.back(), second))
        second.reverse();

    Knot& end = first.knots.back();
    Knot& start = second.knots.front();
    const double between = glm::distance(end.position, start.position);
    const bool isShared = between < 1.0;
    end.out = isShared ? start.out : -directionOr(end.in, {1, 0}) * between / 3.0;
    start.in = -directionOr(start.out, {1, 0}) * between / 3.0;
    for (const Knot& knot : std::span(second.knots).subspan(isShared ? 1 : 0))
        first.append(knot);
    if (atStart)
        first.reverse();
    first.putInto(document, kept);
    belongings.settle(document, {keptId});
    document.remove({otherId});
    return {};
}

std::vector<Knot> parallelKnots(const Curve& curve, Range part, double offset)
{
    constexpr double longestStride = 400.0;
    constexpr double shortestStride = 10.0;
    constexpr double tolerance = 0.02;
    const auto beside = [&](double distance) {
        return curve.position(distance) + turnedClockwise(curve.direction(distance), pi / 2.0) * offset;
    };
    std::vector<Knot> knots{{.position = beside(part.low)}};
    // Each piece is halved until it keeps its distance.
    for (std::vector<double> ends{part.high}; !ends.empty();) {
        const double from = part.low;
        const double to = ends.back();
        const Vec2 start = beside(from);
        const Vec2 end = beside(to);
        const double turn = std::acos(std::clamp(glm::dot(curve.direction(from), curve.direction(to)), -1.0, 1.0));
        const double reach = glm::distance(start, end) / (3.0 * std::pow(std::cos(turn / 4.0), 2.0));
        const Vec2 out = curve.direction(from) * reach;
        const Vec2 in = -curve.direction(to) * reach;
        const auto strays = [&](double t) {
            const double u = 1.0 - t;
            const Vec2 xy =
                u * u * (start + t * (2.0 * start + 3.0 * out)) + t * t * (end + u * (2.0 * end + 3.0 * in));
            return std::abs(glm::distance(xy, curve.position(curve.nearest(xy, {from, to}))) - std::abs(offset))
                   > tolerance;
        };
        if (to - from > longestStride
            || (to - from > 2.0 * shortestStride && std::ranges::any_of(std::array{0.25, 0.5, 0.75}, strays))) {
            ends.push_back((from + to) / 2.0);
            continue;
        }
        knots.back().out = out;
        knots.push_back({.position = end, .in = in, .out = -in});
        part.low = to;
        ends.pop_back();
    }
    knots.front().in = -knots.front().out;
    return knots;
}

Object lineThrough(Object line, std::span<const Vec2> places)
{
    Objects points;
    for (const Vec2& place : places) {
        Object point(pointType(), QString("p_%1").arg(points.size() + 1));
        pointType().setPosition(point, {roundTo(place.x, 0.01), roundTo(place.y, 0.01)});
        points << point;
    }
    return line.set(line.typeAs<PathType>()->points, points);
}

QString addLineLike(Document& document, const Object& like, const QString& name, const std::vector<Knot>& knots)
{
    const Object line = blankLike(document, like, name);
    Shape shape(line);
    for (const Knot& knot : knots)
        shape.append(knot);
    shape.putInto(document, line);
    return line.id();
}

QString extendLine(Document& document, const QString& pathId, bool atStart, double length, std::optional<double> radius)
{
    Shape shape(document.find(pathId));
    if (atStart)
        shape.reverse();
    // Over 30° a Bézier keeps within a millimetre of a railway's arc.
    const double angle = radius ? length / *radius : 0.0;
    const int count = std::max(static_cast<int>(std::ceil(std::abs(angle) / (pi / 6.0))), 1);
    const double turn = angle / count;
    const double handle = radius ? 4.0 / 3.0 * std::tan(turn / 4.0) * *radius : length / 3.0;
    const double chord = radius ? 2.0 * std::sin(turn / 2.0) * *radius : length;
    for (int i = 0; i < count; ++i) {
        const Vec2 ahead = -directionOr(shape.knots.back().in, {-1, 0});
        shape.knots.back().out = ahead * handle;
        shape.append({.position = shape.knots.back().position + turnedClockwise(ahead, turn / 2.0) * chord,
                      .in = -turnedClockwise(ahead, turn) * handle});
    }
    QString end = shape.points.last().id();
    if (atStart)
        shape.reverse();
    setPoints(document, pathId, pointsShapedAs(document.find(pathId), shape.points, shape.knots));
    return end;
}

Object withGrades(Object path, std::span<const Vec2> grades)
{
    const GradeType& type = gradeType();
    const Curve curve(path);
    std::vector<Vec2> sorted(grades.begin(), grades.end());
    std::ranges::sort(sorted, {}, [](const Vec2& grade) { return grade.x; });
    Objects records;
    for (const Vec2& grade : sorted)
        records << Object(type, makeId("g") + QString::number(records.size()))
                       .set(type.at, curve.anchorAt(grade.x, 0.01))
                       .set(type.height, roundTo(grade.y, 0.001));
    return path.set(path.typeAs<PathType>()->grades, records);
}

} // namespace ww
