#pragma once

#include "core/Geometry.h"

#include <functional>
#include <span>
#include <variant>
#include <vector>

namespace ww::road {

[[nodiscard]] inline Vec2 leftOf(const Vec2& direction)
{
    return {-direction.y, direction.x};
}

/// Anticlockwise, from -π to π.
[[nodiscard]] inline double angleBetween(const Vec2& from, const Vec2& to)
{
    return std::atan2(glm::dot(leftOf(from), to), glm::dot(from, to));
}

/// A place on the map, and a direction of unit length.
struct Stance {
    Vec2 xy{0.0};
    Vec2 direction{1.0, 0.0};

    [[nodiscard]] Vec2 toMap(const Vec2& aheadAndLeft) const
    {
        return xy + direction * aheadAndLeft.x + leftOf(direction) * aheadAndLeft.y;
    }
    /// How far ahead a place is, and how far to the left.
    [[nodiscard]] Vec2 toLocal(const Vec2& place) const
    {
        return {glm::dot(place - xy, direction), glm::dot(place - xy, leftOf(direction))};
    }
    [[nodiscard]] Stance aside(double left) const { return {toMap({0.0, left}), direction}; }
    [[nodiscard]] Stance reversed() const { return {xy, -direction}; }
};

struct Cubic {
    double a = 0.0;
    double b = 0.0;
    double c = 0.0;
    double d = 0.0;

    /// The one with these values and slopes at 0 and at `length`.
    static Cubic between(double from, double fromSlope, double to, double toSlope, double length);

    [[nodiscard]] double at(double x) const { return a + x * (b + x * (c + x * d)); }
    /// The same curve with its origin at `x`, and `stretch` times as long.
    [[nodiscard]] Cubic from(double x, double stretch = 1.0) const;
    [[nodiscard]] double slope(double x) const { return b + x * (2.0 * c + 3.0 * x * d); }
};

/// A value along a road: each cubic holds from its own start, and is measured from there. With none it is 0.
struct Profile {
    std::vector<std::pair<double, Cubic>> pieces;

    static Profile constant(double value) { return {{{0.0, {value}}}}; }
    static Profile linear(double from, double to, double length) { return {{{0.0, {from, (to - from) / length}}}}; }

    /// The fewest straight pieces that keep within a centimetre of a function, where that is sampled once a metre.
    static Profile following(const std::function<double(double)>& valueAt, double length);

    [[nodiscard]] double at(double s) const;
    /// A part of it that begins at 0, and is `stretch` times as long.
    [[nodiscard]] Profile over(double low, double high, double stretch) const;
};

/// The plan view of a road, with each kind of geometry that OpenDRIVE has. Curvature is positive to the left.
class ReferenceLine
{
public:
    struct Line {
    };
    struct Arc {
        double curvature;
    };
    /// Its curvature changes evenly.
    struct Spiral {
        double from;
        double to;
    };
    /// How far to the left it is, by how far ahead.
    struct Polynomial {
        Cubic left;
    };
    /// Both by a parameter that runs from 0 to 1.
    struct Parametric {
        Cubic ahead;
        Cubic left;
    };
    using Shape = std::variant<Line, Arc, Spiral, Polynomial, Parametric>;

    struct Segment {
        double s = 0.0;
        Stance start;
        double length = 0.0;
        Shape shape;
    };

    /// Lines where the stances are in line, and cubics between the others.
    static ReferenceLine smooth(std::span<const Stance> stances);
    /// Lines and the widest arcs that fit, as kerbs are laid. A cubic serves where one arc cannot.
    static ReferenceLine rounded(std::span<const Stance> stances);

    /// One that has no length is left out.
    void add(const Stance& start, double length, const Shape& shape);

    [[nodiscard]] const std::vector<Segment>& segments() const { return m_segments; }
    [[nodiscard]] double length() const
    {
        return m_segments.empty() ? 0.0 : m_segments.back().s + m_segments.back().length;
    }
    /// Within its length.
    [[nodiscard]] Stance at(double s) const;
    /// The s, near `guess`, that a place is square to; or else the end that it is beyond.
    [[nodiscard]] double nearest(const Vec2& xy, double guess) const;

private:
    void addSmooth(const Stance& from, const Stance& to);

    std::vector<Segment> m_segments;
};

} // namespace ww::road
