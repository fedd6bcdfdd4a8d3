#include "road/lanes/ReferenceLine.h"

#include <algorithm>
#include <array>

namespace ww::road {
namespace {

/// From 0 to `to`, by Gauss and Legendre's rule of three points, in so many parts.
template <typename Function>
auto integral(Function function, double to, int parts)
{
    constexpr std::array<Vec2, 3> rule{
        {{0.1127016653792583, 5.0 / 18.0}, {0.5, 8.0 / 18.0}, {0.8872983346207417, 5.0 / 18.0}}};
    const double step = to / parts;
    decltype(function(0.0)) sum(0.0);
    for (int part = 0; part < parts; ++part) {
        for (const Vec2& point : rule)
            sum += function((part + point.x) * step) * point.y * step;
    }
    return sum;
}

Vec2 unitAt(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

/// Where a segment is after `s`, in the frame of its start.
struct Follow {
    double s;
    double length;

    Stance operator()(const ReferenceLine::Line& /*line*/) const { return {{s, 0.0}}; }
    Stance operator()(const ReferenceLine::Arc& arc) const
    {
        const double half = arc.curvature * s / 2.0;
        return {unitAt(half) * (half == 0.0 ? s : s * std::sin(half) / half), unitAt(2.0 * half)};
    }
    Stance operator()(const ReferenceLine::Spiral& spiral) const
    {
        const auto way = [&](double x) {
            return unitAt(x * (spiral.from + x * (spiral.to - spiral.from) / (2.0 * length)));
        };
        const double mostTurn = s * std::max(std::abs(spiral.from), std::abs(spiral.to));
        return {integral(way, s, 2 + static_cast<int>(std::min(8.0 * mostTurn, 500.0))), way(s)};
    }
    Stance operator()(const ReferenceLine::Polynomial& polynomial) const
    {
        const auto stretch = [&](double u) { return std::hypot(1.0, polynomial.left.slope(u)); };
        double u = s;
        for (int i = 0; i < 8; ++i)
            u -= (integral(stretch, u, 8) - s) / stretch(u);
        return {{u, polynomial.left.at(u)}, glm::normalize(Vec2(1.0, polynomial.left.slope(u)))};
    }
    Stance operator()(const ReferenceLine::Parametric& curve) const
    {
        const double p = s / length;
        return {{curve.ahead.at(p), curve.left.at(p)},
                directionOr({curve.ahead.slope(p), curve.left.slope(p)}, {1, 0})};
    }
};

} // namespace

Cubic Cubic::between(double from, double fromSlope, double to, double toSlope, double length)
{
    const double mean = (to - from) / length;
    return {from, fromSlope, (3.0 * mean - 2.0 * fromSlope - toSlope) / length,
            (fromSlope + toSlope - 2.0 * mean) / (length * length)};
}

Cubic Cubic::from(double x, double stretch) const
{
    return {at(x), slope(x) / stretch, (c + 3.0 * d * x) / (stretch * stretch), d / (stretch * stretch * stretch)};
}

Profile Profile::over(double low, double high, double stretch) const
{
    Profile part;
    for (std::size_t i = 0; i < pieces.size() && (i == 0 || pieces[i].first < high); ++i) {
        const auto& [start, cubic] = pieces[i];
        const double first = i == 0 ? low : std::max(start, low);
        if (i + 1 == pieces.size() || pieces[i + 1].first > low)
            part.pieces.emplace_back((first - low) * stretch, cubic.from(first - start, stretch));
    }
    return part;
}

Profile Profile::following(const std::function<double(double)>& valueAt, double length)
{
    constexpr double tolerance = 0.01;
    const auto sampled = [&](double spacing) {
        const int count = 1 + static_cast<int>(length / spacing);
        std::vector<double> samples(count + 1);
        for (int i = 0; i <= count; ++i)
            samples[i] = valueAt(length * i / count);
        return samples;
    };
    std::vector<double> values = sampled(1.0);
    // A steep part may begin between two samples.
    if (std::ranges::adjacent_find(values, [](double a, double b) { return std::abs(a - b) > 0.12; }) != values.end())
        values = sampled(0.2);
    const int steps = static_cast<int>(values.size()) - 1;
    const double step = length / steps;
    const auto isStraight = [&](int from, int to) {
        for (int i = from + 1; i < to; ++i) {
            if (std::abs(glm::mix(values[from], values[to], double(i - from) / (to - from)) - values[i]) > tolerance)
                return false;
        }
        return true;
    };
    Profile profile;
    for (int from = 0; from < steps;) {
        int to = from + 1;
        while (to < steps && isStraight(from, to + 1))
            ++to;
        profile.pieces.emplace_back(from * step,
                                    Cubic{values[from], (values[to] - values[from]) / ((to - from) * step)});
        from = to;
    }
    return profile;
}

double Profile::at(double s) const
{
    if (pieces.empty())
        return 0.0;
    const auto& [start, cubic] =
        *(std::ranges::upper_bound(pieces.begin() + 1, pieces.end(), s, {}, &std::pair<double, Cubic>::first) - 1);
    return cubic.at(s - start);
}

void ReferenceLine::add(const Stance& start, double length, const Shape& shape)
{
    if (length > 1e-3)
        m_segments.push_back({this->length(), start, length, shape});
}

void ReferenceLine::addSmooth(const Stance& from, const Stance& to)
{
    const Vec2 end = from.toLocal(to.xy);
    const double turn = angleBetween(from.direction, to.direction);
    if (std::abs(end.y) < 1e-4 && std::abs(turn) < 1e-5 && end.x > 0.0) {
        Segment* last = m_segments.empty() ? nullptr : &m_segments.back();
        if (last && std::holds_alternative<Line>(last->shape) && std::abs(last->start.toLocal(to.xy).y) < 1e-4)
            last->length += end.x;
        else
            add(from, end.x, Line{});
        return;
    }
    // With this pace at its ends it follows an arc best, and its parameter keeps step with its length.
    const double pace = glm::length(end) * 2.0 / (1.0 + std::cos(turn / 2.0));
    const Parametric curve{Cubic::between(0.0, pace, end.x, pace * std::cos(turn), 1.0),
                           Cubic::between(0.0, 0.0, end.y, pace * std::sin(turn), 1.0)};
    add(from, integral([&](double p) { return std::hypot(curve.ahead.slope(p), curve.left.slope(p)); }, 1.0, 4), curve);
}

ReferenceLine ReferenceLine::smooth(std::span<const Stance> stances)
{
    ReferenceLine line;
    for (std::size_t i = 1; i < stances.size(); ++i)
        line.addSmooth(stances[i - 1], stances[i]);
    return line;
}

ReferenceLine ReferenceLine::rounded(std::span<const Stance> stances)
{
    ReferenceLine line;
    for (std::size_t i = 1; i < stances.size(); ++i) {
        const Stance& from = stances[i - 1];
        const Stance& to = stances[i];
        const Vec2 end = from.toLocal(to.xy);
        const double turn = angleBetween(from.direction, to.direction);
        // From each stance to where their tangents meet.
        const double after = std::abs(std::sin(turn)) > 0.1 ? end.y / std::sin(turn) : 0.0;
        const double before = end.x - after * std::cos(turn);
        const double tangent = std::min(before, after);
        if (tangent < 0.15 * glm::length(end) + 0.01) {
            line.addSmooth(from, to);
            continue;
        }
        const double curvature = std::tan(turn / 2.0) / tangent;
        line.add(from, before - tangent, Line{});
        line.add({from.toMap({before - tangent, 0.0}), from.direction}, turn / curvature, Arc{curvature});
        line.add({to.toMap({tangent - after, 0.0}), to.direction}, after - tangent, Line{});
    }
    return line;
}

Stance ReferenceLine::at(double s) const
{
    if (m_segments.empty())
        return {};
    const Segment& segment =
        *(std::ranges::upper_bound(m_segments.begin() + 1, m_segments.end(), s, {}, &Segment::s) - 1);
    const Stance local =
        std::visit(Follow{std::clamp(s - segment.s, 0.0, segment.length), segment.length}, segment.shape);
    return {segment.start.toMap(local.xy), Stance{Vec2(0.0), segment.start.direction}.toMap(local.direction)};
}

double ReferenceLine::nearest(const Vec2& xy, double guess) const
{
    constexpr double probe = 0.05;
    double s = std::clamp(guess, 0.0, length());
    for (int i = 0; i < 30; ++i) {
        const Stance here = at(s);
        const Vec2 local = here.toLocal(xy);
        // On the inside of a bend, a place passes by more slowly than the line does.
        const double pace = 1.0 - local.y * angleBetween(here.direction, at(s + probe).direction) / probe;
        const double before = std::exchange(s, std::clamp(s + local.x / std::clamp(pace, 0.5, 4.0), 0.0, length()));
        if (!(std::abs(s - before) > 1e-7))
            return std::isfinite(s) ? s : before;
    }
    return s;
}

} // namespace ww::road
