#include "path/Curve.h"

#include <algorithm>

namespace ww {
namespace {

constexpr double stationSpacing = 2.0;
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
    if (knots.size() < 2)
        return knots;
    addAutomaticHandles(knots);
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        if (points[qsizetype(i)].get(type.handles) == Handles::Aligned)
            knots[i].in = -directionOr(knots[i].out, {1, 0}) * glm::length(knots[i].in);
    }
    return knots;
}

} // namespace

Curve::Curve(const Object& path) : m_knots(knotsOf(path.get(path.typeAs<PathType>()->points)))
{
    if (m_knots.empty())
        return;
    m_stations.push_back({0.0, 0.0, m_knots.front().position});
    for (std::size_t i = 1; i < m_knots.size(); ++i) {
        const double rough = glm::distance(m_knots[i - 1].position, m_knots[i].position)
                             + glm::length(m_knots[i - 1].out) + glm::length(m_knots[i].in);
        const int steps = std::clamp(static_cast<int>(rough / stationSpacing), 16, maxStationsPerSegment);
        for (int step = 1; step <= steps; ++step) {
            const double parameter = double(i - 1) + double(step) / steps;
            const Vec2 position = pointAt(parameter);
            m_stations.push_back({length() + glm::distance(m_stations.back().position, position), parameter, position});
        }
        m_knots[i].distance = length();
    }
}

Vec2 Curve::pointAt(double parameter) const
{
    const std::size_t i = std::min(static_cast<std::size_t>(parameter), m_knots.size() - 2);
    const Knot& a = m_knots[i];
    const Knot& b = m_knots[i + 1];
    const double t = parameter - double(i);
    const double u = 1.0 - t;
    const Vec2 chord = b.position - a.position;
    return a.position + 3.0 * u * u * t * a.out + 3.0 * u * t * t * (chord + b.in) + t * t * t * chord;
}

double Curve::parameterAt(double distance) const
{
    const auto after =
        std::ranges::lower_bound(m_stations.begin() + 1, m_stations.end() - 1, distance, {}, &Station::distance);
    const Station& before = *(after - 1);
    const double span = after->distance - before.distance;
    return span > 0.0 ? glm::mix(before.parameter, after->parameter, (distance - before.distance) / span)
                      : before.parameter;
}

Vec2 Curve::position(double distance) const
{
    if (m_knots.size() < 2)
        return m_knots.empty() ? Vec2(0.0) : m_knots.front().position;
    const double inside = std::clamp(distance, 0.0, length());
    const Vec2 point = pointAt(parameterAt(inside));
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
    for (std::size_t i = 1; i < m_stations.size(); ++i) {
        const Station& a = m_stations[i - 1];
        const Station& b = m_stations[i];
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

Curve::Bend Curve::tightestBend() const
{
    constexpr double span = 20.0;
    Bend tightest;
    for (int i = 0; (i + 2) * span / 2.0 <= length(); ++i) {
        const double from = i * span / 2.0;
        if (const double turn = glm::distance(direction(from), direction(from + span)); turn * tightest.radius > span)
            tightest = {span / turn, from + span / 2.0};
    }
    return tightest;
}

std::optional<double> Curve::resolve(const Anchor& anchor) const
{
    if (anchor.point.isEmpty())
        return anchor.offset;
    const auto knot = std::ranges::find(m_knots, anchor.point, &Knot::id);
    return knot == m_knots.end() ? std::nullopt : std::optional(knot->distance + anchor.offset);
}

Anchor Curve::anchorAt(double distance, double step) const
{
    if (m_knots.empty())
        return {{}, distance};
    const Knot& knot = std::ranges::min(m_knots, {}, [&](const Knot& k) { return std::abs(k.distance - distance); });
    return {knot.id, roundTo(distance - knot.distance, step)};
}

} // namespace ww
