#include "path/Curve.h"

#include <algorithm>

namespace ww {
namespace {

constexpr double stationSpacing = 5.0;
constexpr double bendSpan = 20.0;
constexpr int maxStationsPerSegment = 1024;

/// The handle length with which a Bézier best follows the circular arc that leaves along `tangent`.
double handleLength(const Vec2& chord, const Vec2& tangent)
{
    const double cosine = std::max(glm::dot(directionOr(chord, tangent), tangent), 0.0);
    return glm::length(chord) * 2.0 / (3.0 * (1.0 + cosine));
}

Vec2 mirrored(const Vec2& vector, const Vec2& axis)
{
    return 2.0 * glm::dot(vector, axis) * axis - vector;
}

/// The direction, at an inner point, of the circle through it and its two neighbours.
Vec2 circleTangent(const std::vector<Knot>& knots, std::size_t i)
{
    const Vec2 before = knots[i].position - knots[i - 1].position;
    const Vec2 after = knots[i + 1].position - knots[i].position;
    const Vec2 none(0.0);
    return directionOr(directionOr(before, none) * glm::length(after) + directionOr(after, none) * glm::length(before),
                       directionOr(before + after, {1, 0}));
}

/// A point's automatic handles depend on no point more than two away, so an edit stays local.
void addAutomaticHandles(std::vector<Knot>& knots)
{
    const std::size_t last = knots.size() - 1;
    for (std::size_t i = 0; i <= last; ++i) {
        const Vec2 before = knots[i].position - knots[i > 0 ? i - 1 : i].position;
        const Vec2 after = knots[std::min(i + 1, last)].position - knots[i].position;
        Vec2 tangent = directionOr(before + after, {1, 0});
        if (i > 0 && i < last)
            tangent = circleTangent(knots, i);
        else if (last > 1)
            tangent = mirrored(circleTangent(knots, i == 0 ? 1 : last - 1), tangent);
        if (knots[i].in == Vec2(0.0))
            knots[i].in = -tangent * handleLength(before, tangent);
        if (knots[i].out == Vec2(0.0))
            knots[i].out = tangent * handleLength(after, tangent);
    }
}

/// As on the map, each follows the circle through a point and its two neighbours.
void addSpatialHandles(std::vector<Knot>& knots)
{
    const auto first = std::ranges::find_if(knots, [](const Knot& knot) { return knot.height.has_value(); });
    double last = first == knots.end() ? 0.0 : *first->height;
    for (Knot& knot : knots)
        knot.height = last = knot.height.value_or(last);
    const auto placeOf = [&](std::size_t i) {
        return Vec3(knots[i % knots.size()].position, *knots[i % knots.size()].height);
    };
    const auto unit = [](const Vec3& way) { return glm::length(way) > 1e-9 ? glm::normalize(way) : Vec3(0.0); };
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const Vec3 before = placeOf(i) - placeOf(i + knots.size() - 1);
        const Vec3 after = placeOf(i + 1) - placeOf(i);
        Vec3 tangent = unit(unit(before) * glm::length(after) + unit(after) * glm::length(before));
        // Two points make a ring.
        tangent = tangent == Vec3(0.0) ? unit(Vec3(after.y, -after.x, 0.0)) : tangent;
        const auto handle = [&](const Vec3& chord) {
            return tangent * glm::length(chord) * 2.0 / (3.0 * (1.0 + std::max(glm::dot(unit(chord), tangent), 0.0)));
        };
        std::tie(knots[i].in, knots[i].riseIn) = std::pair(Vec2(-handle(before)), -handle(before).z);
        std::tie(knots[i].out, knots[i].riseOut) = std::pair(Vec2(handle(after)), handle(after).z);
    }
}

bool areSpatial(const Objects& points)
{
    return !points.isEmpty() && static_cast<const PointType&>(points.first().type()).isSpatial;
}

std::vector<Knot> knotsOf(const Objects& points)
{
    const PointType& type = pointType();
    std::vector<Knot> knots;
    for (const Object& point : points) {
        Knot& knot = knots.emplace_back(
            Knot{.id = point.id(), .position = type.position(point), .height = point.get(type.height)});
        if (point.get(type.handles) != Handles::Automatic) {
            knot.in = {point.get(type.inX), point.get(type.inY)};
            knot.out = {point.get(type.outX), point.get(type.outY)};
        }
    }
    if (areSpatial(points))
        addSpatialHandles(knots);
    if (knots.size() < 2 || areSpatial(points))
        return knots;
    addAutomaticHandles(knots);
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        if (points[qsizetype(i)].get(type.handles) == Handles::Aligned)
            knots[i].in = -directionOr(knots[i].out, {1, 0}) * glm::length(knots[i].in);
    }
    return knots;
}

/// An outline has straight sides, whatever the handles of its points say.
Objects asCorners(Objects points)
{
    const PointType& type = pointType();
    for (qsizetype i = 0; i < points.size(); ++i) {
        const auto towards = [&](qsizetype other) {
            return (type.position(points.value(other, points.at(i))) - type.position(points.at(i))) / 3.0;
        };
        const Vec2 in = towards(i - 1);
        const Vec2 out = towards(i + 1);
        points[i].set(type.handles, Handles::Free).set(type.inX, in.x).set(type.inY, in.y);
        points[i].set(type.outX, out.x).set(type.outY, out.y);
    }
    return points;
}

} // namespace

Curve::Curve(const Object& path)
{
    // The same lines are asked for again and again while one is edited.
    constexpr std::size_t mostShapes = 256;
    constexpr std::size_t mostStations = 400'000;
    thread_local std::vector<std::shared_ptr<const Shape>> recent;
    const Objects points = path.get(path.typeAs<PathType>()->points);
    if (path.typeAs<PathType>()->isOutline() && !areSpatial(points)) {
        m_shape = std::make_shared<const Shape>(asCorners(points));
        return;
    }
    const auto known =
        std::ranges::find_if(recent, [&](const auto& shape) { return shape->points.isSharedWith(points); });
    if (known != recent.end()) {
        m_shape = *known;
        std::rotate(recent.begin(), known, known + 1);
        return;
    }
    m_shape = std::make_shared<const Shape>(points);
    recent.insert(recent.begin(), m_shape);
    std::size_t kept = 0;
    for (std::size_t stations = 0; kept < std::min(recent.size(), mostShapes) && stations < mostStations; ++kept)
        stations += recent[kept]->stations.size();
    recent.resize(kept);
}

Curve::Shape::Shape(Objects ofPoints)
    : points(std::move(ofPoints))
    , isSpatial(areSpatial(points))
    , knots(knotsOf(points))
{
    if (knots.empty())
        return;
    const auto stepsFrom = [this](std::size_t i) {
        const Knot& next = knots[(i + 1) % knots.size()];
        const double rough = glm::distance(knots[i].position, next.position) + glm::length(knots[i].out)
                             + glm::length(next.in) + 3.0 * (std::abs(knots[i].riseOut) + std::abs(next.riseIn));
        return std::clamp(static_cast<int>(rough / stationSpacing), 16, maxStationsPerSegment);
    };
    std::size_t count = 1;
    for (std::size_t i = 0; i < segments(); ++i)
        count += stepsFrom(i);
    stations.reserve(count);
    stations.push_back({0.0, 0.0, knots.front().position});
    bounds.include(Vec3(knots.front().position, 0.0));
    Vec3 last(knots.front().position, isSpatial ? *knots.front().height : 0.0);
    for (std::size_t i = 0; i < segments(); ++i) {
        const int steps = stepsFrom(i);
        for (int step = 1; step <= steps; ++step) {
            const double parameter = double(i) + double(step) / steps;
            const Vec3 place = pointAt(parameter);
            stations.push_back(
                {stations.back().distance + glm::distance(std::exchange(last, place), place), parameter, place});
            bounds.include(Vec3(place.x, place.y, 0.0));
        }
        if (i + 1 < knots.size())
            knots[i + 1].distance = stations.back().distance;
    }
}

std::vector<Knot> Curve::knotsWithOneAt(double distance) const
{
    // De Casteljau's construction.
    std::vector<Knot> all = knots();
    const double parameter = parameterAt(distance);
    const std::size_t i = std::min(static_cast<std::size_t>(parameter), all.size() - 2);
    const double t = parameter - double(i);
    const Vec2 across = glm::mix(all[i].position + all[i].out, all[i + 1].position + all[i + 1].in, t);
    all[i].out *= t;
    all[i + 1].in *= 1.0 - t;
    const Vec2 position = m_shape->pointAt(parameter);
    const Knot middle{.position = position,
                      .in = glm::mix(all[i].position + all[i].out, across, t) - position,
                      .out = glm::mix(across, all[i + 1].position + all[i + 1].in, t) - position,
                      .distance = distance};
    all.insert(all.begin() + std::ptrdiff_t(i) + 1, middle);
    return all;
}

Vec3 Curve::Shape::pointAt(double parameter) const
{
    const std::size_t i = std::min(static_cast<std::size_t>(parameter), segments() - 1);
    const Knot& a = knots[i];
    const Knot& b = knots[(i + 1) % knots.size()];
    const double t = parameter - double(i);
    const double u = 1.0 - t;
    const Vec3 start(a.position, isSpatial ? *a.height : 0.0);
    const Vec3 chord = Vec3(b.position, isSpatial ? *b.height : 0.0) - start;
    return start + 3.0 * u * u * t * Vec3(a.out, a.riseOut) + 3.0 * u * t * t * (chord + Vec3(b.in, b.riseIn))
           + t * t * t * chord;
}

double Curve::height(double distance) const
{
    if (knots().size() < 2)
        return knots().empty() ? 0.0 : knots().front().height.value_or(0.0);
    return m_shape->pointAt(parameterAt(std::clamp(distance, 0.0, length()))).z;
}

double Curve::parameterAt(double distance) const
{
    const auto after = std::ranges::lower_bound(m_shape->stations.begin() + 1, m_shape->stations.end() - 1, distance,
                                                {}, &Station::distance);
    const Station& before = *(after - 1);
    const double span = after->distance - before.distance;
    return span > 0.0 ? glm::mix(before.parameter, after->parameter, (distance - before.distance) / span)
                      : before.parameter;
}

Vec2 Curve::position(double distance) const
{
    if (knots().size() < 2)
        return knots().empty() ? Vec2(0.0) : knots().front().position;
    const double inside = std::clamp(distance, 0.0, length());
    const Vec2 point = m_shape->pointAt(parameterAt(inside));
    return inside == distance ? point : point + direction(inside) * (distance - inside);
}

Vec2 Curve::direction(double distance) const
{
    constexpr double half = 0.05;
    const double inside = std::clamp(distance, 0.0, length());
    return directionOr(position(std::min(inside + half, length())) - position(std::max(inside - half, 0.0)), {0, 1});
}

double Curve::nearest(const Vec2& xy, Range window) const
{
    double best = 0.0;
    double bestGap = infinity;
    for (std::size_t i = 1; i < m_shape->stations.size(); ++i) {
        const Station& a = m_shape->stations[i - 1];
        const Station& b = m_shape->stations[i];
        if (b.distance < window.low || a.distance > window.high)
            continue;
        const double t = closestOnSegment(xy, a.position, b.position);
        if (const double gap = glm::distance(xy, glm::mix(a.position, b.position, t)); gap < bestGap) {
            bestGap = gap;
            best = glm::mix(a.distance, b.distance, t);
        }
    }
    return best;
}

double Curve::curvature(double distance) const
{
    const Vec2 before = direction(distance - bendSpan / 2.0);
    const Vec2 after = direction(distance + bendSpan / 2.0);
    return std::copysign(glm::distance(before, after), before.y * after.x - before.x * after.y) / bendSpan;
}

Curve::Bend Curve::tightestBend() const
{
    const std::vector<Station>& stations = m_shape->stations;
    const auto middleOf = [&](std::size_t i) { return (stations[i - 1].distance + stations[i].distance) / 2.0; };
    const auto wayAt = [&](std::size_t i) {
        return directionOr(stations[i].position - stations[i - 1].position, {0, 1});
    };
    Bend tightest;
    for (std::size_t from = 1, to = 1; to < stations.size(); ++to) {
        while (from + 1 < to && middleOf(to) - middleOf(from + 1) >= bendSpan)
            ++from;
        const double span = std::max(middleOf(to) - middleOf(from), bendSpan);
        if (const double turn = glm::distance(wayAt(from), wayAt(to)); turn * tightest.radius > span)
            tightest = {span / turn, middleOf(to) - span / 2.0};
    }
    return tightest;
}

std::vector<Vec2> gradesOf(const Object& path, const Curve& curve)
{
    std::vector<Vec2> grades;
    for (const Object& grade : path.get(path.typeAs<PathType>()->grades)) {
        if (const std::optional<double> distance = curve.resolve(grade.get(gradeType().at)))
            grades.emplace_back(*distance, grade.get(gradeType().height));
    }
    std::ranges::stable_sort(grades, {}, [](const Vec2& grade) { return grade.x; });
    return grades;
}

std::optional<double> Curve::resolve(const Anchor& anchor) const
{
    if (anchor.point.isEmpty())
        return anchor.offset;
    const auto knot = std::ranges::find(knots(), anchor.point, &Knot::id);
    return knot == knots().end() ? std::nullopt : std::optional(knot->distance + anchor.offset);
}

Anchor Curve::anchorAt(double distance, double step) const
{
    if (knots().empty())
        return {{}, distance};
    const Knot& knot = std::ranges::min(knots(), {}, [&](const Knot& k) { return std::abs(k.distance - distance); });
    return {knot.id, roundTo(distance - knot.distance, step)};
}

} // namespace ww
