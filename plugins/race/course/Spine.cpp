#include "race/course/Spine.h"

#include "path/PathEdits.h"

namespace ww::race {
namespace {

/// A smooth line through values at some distances, which never overshoots them. The last is the first, a lap later.
class Blend
{
public:
    explicit Blend(std::vector<Vec2> keys) : m_keys(std::move(keys)) {}

    [[nodiscard]] double at(double along) const
    {
        const std::size_t next = std::ranges::upper_bound(m_keys.begin() + 1, m_keys.end() - 1, along, {},
                                                          [](const Vec2& key) { return key.x; })
                                 - m_keys.begin();
        const Vec2 step = m_keys[next] - m_keys[next - 1];
        const double t = (along - m_keys[next - 1].x) / std::max(step.x, 1e-9);
        return m_keys[next - 1].y + t * t * (3.0 - 2.0 * t) * step.y
               + step.x * t * (1.0 - t) * ((1.0 - t) * slopeAt(next - 1) - t * slopeAt(next));
    }

private:
    /// Fritsch and Butland's.
    [[nodiscard]] double slopeAt(std::size_t key) const
    {
        const std::size_t count = m_keys.size() - 1;
        const auto slopeFrom = [&](std::size_t first) {
            return (m_keys[first + 1].y - m_keys[first].y) / std::max(m_keys[first + 1].x - m_keys[first].x, 1e-9);
        };
        const double before = slopeFrom((key + count - 1) % count);
        const double after = slopeFrom(key % count);
        return before * after > 0.0 ? 2.0 * before * after / (before + after) : 0.0;
    }

    std::vector<Vec2> m_keys;
};

double nearestTo(double wanted, double angle, double period)
{
    return angle + period * std::round((wanted - angle) / period);
}

/// How far to roll the carried attitude at each point, and again at the first.
std::vector<Vec2> twistsOf(const Spine& spine, const Curve& curve, const Objects& points, const Surface& surface,
                           double mismatch)
{
    const CircuitPointType& type = types().point;
    std::vector<Vec2> twists;
    double level = 0.0;
    double roll = 0.0;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const double along = curve.knots()[index].distance;
        const Pose& pose =
            spine.ribs[std::min(std::size_t(std::lround(along / spine.spacing)), spine.ribs.size() - 1)].pose;
        const Vec3 up = surface.upAt(pose.position);
        // Upside down is level too. Where the line is steep, nothing is.
        const Vec3 square = up - pose.forward() * glm::dot(up, pose.forward());
        if (glm::length(square) > 0.75)
            level = nearestTo(level, angleAbout(pose.forward(), pose.up(), square), pi);
        double wanted = glm::radians(points[index].get(type.roll));
        if (points[index].get(type.section) == Section::Banked) {
            constexpr double reach = 60.0;
            const Vec3 turn = spine.ribAt(along + reach).pose.forward() - spine.ribAt(along - reach).pose.forward();
            wanted +=
                glm::radians(40.0) * std::tanh(glm::dot(turn, glm::cross(pose.forward(), up)) / (2.0 * reach) * 700.0);
        }
        roll = nearestTo(roll, wanted, 2.0 * pi);
        twists.emplace_back(along, level + roll);
    }
    twists.emplace_back(spine.length, nearestTo(twists.back().y, twists.front().y + mismatch, 2.0 * pi));
    return twists;
}

} // namespace

Vec3 Rib::pointAt(double across) const
{
    const double share = across - 0.5;
    if (std::abs(curl) < 1e-6)
        return pose.toWorld({share * width, 0.0, 0.0});
    return pose.toWorld(Vec3(std::sin(curl * share), 0.0, 1.0 - std::cos(curl * share)) * width / curl);
}

Vec3 Rib::normalAt(double across) const
{
    return pose.rotation * Vec3(-std::sin(curl * (across - 0.5)), 0.0, std::cos(curl * (across - 0.5)));
}

Spine::Spine(const Object& circuit, const Surface& surface)
{
    const Curve curve(circuit);
    const Objects points = pointsOf(circuit);
    length = curve.length();
    if (points.size() < 2 || length < shortest || length > longest)
        return;
    ribs.resize(std::size_t(length / spacing));
    spacing = length / double(ribs.size());
    for (std::size_t index = 0; index < ribs.size(); ++index)
        ribs[index].pose.position =
            surface.toWorld({curve.position(double(index) * spacing), curve.height(double(index) * spacing)});

    const auto wayAt = [&](std::size_t index, const Vec3& last) {
        return unitOr(ribs[after(index)].pose.position - ribs[(index + ribs.size() - 1) % ribs.size()].pose.position,
                      last);
    };
    const Pose north = surface.poseAt(surface.toMap(ribs.front().pose.position));
    Vec3 way = wayAt(0, north.forward());
    Vec3 up = unitOr(north.up() - way * glm::dot(north.up(), way), north.forward());
    for (std::size_t index = 0; index <= ribs.size(); ++index) {
        const Vec3 next = wayAt(index % ribs.size(), way);
        up = carried(up, std::exchange(way, next), next);
        up = unitOr(up - way * glm::dot(up, way), glm::cross(way, Vec3(0.48, 0.6, 0.64)));
        if (index < ribs.size())
            ribs[index].pose = Pose::facing(ribs[index].pose.position, way, up);
    }

    const CircuitPointType& type = types().point;
    const auto blendOf = [&](const std::function<double(const Object&)>& value) {
        std::vector<Vec2> keys;
        for (qsizetype index = 0; index <= points.size(); ++index)
            keys.emplace_back(index < points.size() ? curve.knots()[index].distance : length,
                              value(points[index % points.size()]));
        return Blend(keys);
    };
    const Blend twist(twistsOf(*this, curve, points, surface, angleAbout(way, up, ribs.front().pose.up())));
    const Blend width = blendOf([&](const Object& point) { return point.get(type.width); });
    const Blend curl = blendOf([&](const Object& point) {
        return pi * std::array{0.0, 0.0, 1.0, 2.0, -2.0}[std::size_t(point.get(type.section))];
    });
    qsizetype point = 0;
    for (std::size_t index = 0; index < ribs.size(); ++index) {
        const double along = double(index) * spacing;
        while (point + 1 < points.size() && curve.knots()[point + 1].distance <= along)
            ++point;
        Rib& rib = ribs[index];
        rib = {{rib.pose.position, rib.pose.rotation * glm::angleAxis(twist.at(along), Vec3(0, 1, 0))},
               width.at(along),
               curl.at(along),
               points[point].get(type.edges)};
    }
}

} // namespace ww::race
