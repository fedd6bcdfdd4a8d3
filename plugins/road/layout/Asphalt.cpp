#include "road/layout/Asphalt.h"

namespace ww::road {
namespace {

/// Twice the area; positive if they are anticlockwise.
double spanOf(const Vec2& a, const Vec2& b, const Vec2& c)
{
    return glm::dot(leftOf(b - a), c - a);
}

std::vector<MapPoint> rimOf(const Apron& apron)
{
    const std::vector<Arm>& arms = apron.node.arms;
    std::vector<MapPoint> rim;
    for (std::size_t i = 0; i < arms.size(); ++i) {
        const std::span points(apron.kerbs[i].points);
        std::transform(points.begin() + int(arms[i].hasCrossing()),
                       points.end() - int(arms[(i + 1) % arms.size()].hasCrossing()), std::back_inserter(rim),
                       [](const Kerb::Point& point) { return point.behind(0.0); });
    }
    return rim;
}

/// Halves each long side, and lifts its middle where it would cut through a crest.
std::vector<Asphalt::Triangle> overCrests(std::vector<Asphalt::Triangle> open, const Apron& apron)
{
    constexpr double longest = 12.0;
    std::vector<Asphalt::Triangle> done;
    while (!open.empty()) {
        Asphalt::Triangle each = open.back();
        open.pop_back();
        const auto sideOf = [&](int from) { return glm::distance(each.at(from).xy, each.at((from + 1) % 3).xy); };
        std::ranges::rotate(each, each.begin() + std::ranges::max({0, 1, 2}, {}, sideOf));
        if (sideOf(0) <= longest) {
            done.push_back(each);
            continue;
        }
        const Vec2 xy = (each[0].xy + each[1].xy) / 2.0;
        const MapPoint middle{xy, std::max((each[0].height + each[1].height) / 2.0, apron.heightAt(xy) - 0.03)};
        open.insert(open.end(), {{each[0], middle, each[2]}, {middle, each[1], each[2]}});
    }
    return done;
}

} // namespace

/// Cuts off the corner with the shortest cut each time, which gives stubby triangles.
std::vector<Asphalt::Triangle> trianglesWithin(std::vector<MapPoint> rim)
{
    std::vector<Asphalt::Triangle> triangles;
    triangles.reserve(rim.size());
    const auto earAt = [&](std::size_t i) {
        return Asphalt::Triangle{rim[(i + rim.size() - 1) % rim.size()], rim[i], rim[(i + 1) % rim.size()]};
    };
    while (rim.size() > 2) {
        std::pair best(infinity, std::size_t(0));
        for (std::size_t i = 0; i < rim.size(); ++i) {
            const Asphalt::Triangle ear = earAt(i);
            const auto isWithin = [&](const MapPoint& other) {
                return std::min({spanOf(ear[0].xy, ear[1].xy, other.xy), spanOf(ear[1].xy, ear[2].xy, other.xy),
                                 spanOf(ear[2].xy, ear[0].xy, other.xy)})
                       > 1e-9;
            };
            // A rim that crosses itself may have no sound corner left.
            const double cut = glm::distance(ear[0].xy, ear[2].xy);
            if (cut < best.first)
                best = std::min(
                    best,
                    {cut
                         + (spanOf(ear[0].xy, ear[1].xy, ear[2].xy) < 1e-6 || std::ranges::any_of(rim, isWithin) ? 1e4
                                                                                                                 : 0.0),
                     i});
        }
        triangles.push_back(earAt(best.second));
        rim.erase(rim.begin() + std::ptrdiff_t(best.second));
    }
    return triangles;
}

Asphalt::Asphalt(const Apron& apron)
{
    const std::vector<MapPoint> rim = rimOf(apron);
    m_triangles.reserve(rim.size());
    for (std::size_t i = 0; i < rim.size(); ++i)
        m_triangles.push_back({apron.node.centre, rim[i], rim[(i + 1) % rim.size()]});
    // A fan keeps the height that the streets have at the centre, but needs all of the rim to be seen from there, and
    // would cut through the crest of a long junction.
    const auto isUnsound = [&](const Asphalt::Triangle& each) {
        const Vec2 between = (each[0].xy + each[1].xy) / 2.0;
        return spanOf(each[0].xy, each[1].xy, each[2].xy) < -1e-6
               || (apron.node.form == Node::Form::Plain && glm::distance(each[0].xy, each[1].xy) > 18.0
                   && apron.heightAt(between) > (each[0].height + each[1].height) / 2.0 + 0.02);
    };
    if (std::ranges::any_of(m_triangles, isUnsound))
        m_triangles = overCrests(trianglesWithin(rim), apron);
    for (const Arm& arm : apron.node.arms) {
        if (!arm.hasCrossing())
            continue;
        const double half = arm.halfWidth();
        const Triangle first{arm.pointAt({arm.mouth, -half}), arm.pointAt({arm.stop, -half}),
                             arm.pointAt({arm.stop, half})};
        m_triangles.insert(m_triangles.end(), {first, {first[0], first[2], arm.pointAt({arm.mouth, half})}});
    }
}

std::pair<double, double> Asphalt::nearestTo(const Vec2& xy) const
{
    for (const auto& [a, b, c] : m_triangles) {
        const Vec3 shares(spanOf(xy, b.xy, c.xy), spanOf(a.xy, xy, c.xy), spanOf(a.xy, b.xy, xy));
        if (const double span = spanOf(a.xy, b.xy, c.xy);
            span > 1e-9 && std::min({shares.x, shares.y, shares.z}) >= 0.0)
            return {0.0, glm::dot(shares, {a.height, b.height, c.height}) / span};
    }
    std::pair best(infinity, 0.0);
    for (const auto& [a, b, c] : m_triangles) {
        for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}}) {
            const double share = closestOnSegment(xy, from.xy, to.xy);
            best = std::min(
                best, {glm::distance(xy, glm::mix(from.xy, to.xy, share)), glm::mix(from.height, to.height, share)});
        }
    }
    return best;
}

} // namespace ww::road
