#include "road/edits/Shapes.h"

#include "path/LineEdits.h"
#include "road/lanes/ReferenceLine.h"

namespace ww::road {
namespace {

/// Goes straight to a place. One that is too close to be worth a point is passed over, unless it `must` be there.
void lineTo(std::vector<Knot>& knots, const Vec2& xy, bool must)
{
    const Vec2 chord = xy - knots.back().position;
    if (!must && glm::length(chord) < 1.5)
        return;
    knots.back().out = chord / 3.0;
    knots.push_back({.position = xy, .in = -chord / 3.0});
}

} // namespace

std::vector<Knot> filletedKnots(std::span<const Corner> corners)
{
    constexpr double leastRadius = 10.0;
    constexpr double usualCut = 1.2;
    std::vector<Knot> knots{{.position = corners.front().xy}};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Vec2& xy = corners[i].xy;
        if (corners[i].isKept || i + 1 == corners.size()) {
            lineTo(knots, xy, true);
            continue;
        }
        const auto roomTowards = [&](std::size_t other) {
            const double leg = glm::distance(corners[other].xy, xy);
            const bool isFixed = corners[other].isKept || other == 0 || other + 1 == corners.size();
            return isFixed ? std::max(leg - 4.0, leg / 2.0) : leg / 2.0;
        };
        const Vec2 before = directionOr(xy - corners[i - 1].xy, {1, 0});
        const Vec2 after = directionOr(corners[i + 1].xy - xy, {1, 0});
        const double turn = std::clamp(std::abs(angleBetween(before, after)), 1e-3, 3.0);
        const double tangent = std::min({std::max(leastRadius * std::tan(turn / 2.0), usualCut / std::tan(turn / 4.0)),
                                         roomTowards(i - 1), roomTowards(i + 1)});
        const double handle = 4.0 / 3.0 * std::tan(turn / 4.0) * tangent / std::tan(turn / 2.0);
        lineTo(knots, xy - before * tangent, false);
        knots.back().out = before * handle;
        knots.push_back({.position = xy + after * tangent, .in = -after * handle});
    }
    return knots;
}

Object withFixedHandles(Object point, const Knot& knot)
{
    const PointType& type = pointType();
    const bool isCorner =
        glm::length(knot.in) * glm::length(knot.out) > 0.0 && std::abs(angleBetween(-knot.in, knot.out)) > 0.005;
    return point.set(type.handles, isCorner ? Handles::Free : Handles::Aligned)
        .set(type.inX, roundTo(knot.in.x, 0.001))
        .set(type.inY, roundTo(knot.in.y, 0.001))
        .set(type.outX, roundTo(knot.out.x, 0.001))
        .set(type.outY, roundTo(knot.out.y, 0.001));
}

Object lineWithKnots(const Object& line, std::span<const Knot> knots)
{
    std::vector<Vec2> places(knots.size());
    std::ranges::transform(knots, places.begin(), &Knot::position);
    Object made = lineThrough(line, places);
    Objects points = pointsOf(made);
    for (qsizetype i = 0; i < points.size(); ++i)
        points[i] = withFixedHandles(points[i], knots[i]);
    return made.set(made.typeAs<PathType>()->points, points);
}

} // namespace ww::road
