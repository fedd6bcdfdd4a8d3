#include "rail/layout/Track.h"

#include "rail/layout/Stock.h"

namespace ww::rail {
namespace {

constexpr double bendSpacing = 10.0;

std::vector<SpeedZone> zonesOf(double length, double usual, const std::vector<SpeedZone>& limits, bool withTemporary)
{
    std::vector<double> borders{0.0, length};
    for (const SpeedZone& limit : limits)
        borders.insert(borders.end(),
                       {std::clamp(limit.distances.low, 0.0, length), std::clamp(limit.distances.high, 0.0, length)});
    std::ranges::sort(borders);
    std::vector<SpeedZone> zones;
    for (std::size_t i = 1; i < borders.size(); ++i) {
        // Limits that are meant to meet may miss each other by a rounding.
        if (borders[i] - borders[i - 1] < 0.5 && i + 1 < borders.size())
            continue;
        const double middle = (borders[i - 1] + borders[i]) / 2.0;
        std::array lowest{infinity, infinity};
        for (const SpeedZone& limit : limits) {
            if (double& speed = lowest.at(limit.isTemporary ? 1 : 0);
                limit.distances.low <= middle && middle <= limit.distances.high)
                speed = std::min(speed, limit.speed);
        }
        const double permanent = lowest[0] < infinity ? lowest[0] : usual;
        const bool isTemporary = withTemporary && lowest[1] < permanent;
        const SpeedZone zone{{zones.empty() ? 0.0 : zones.back().distances.high, borders[i]},
                             isTemporary ? lowest[1] : permanent,
                             isTemporary};
        if (!zones.empty()
            && (borders[i] - borders[i - 1] < 0.5
                || (zones.back().speed == zone.speed && zones.back().isTemporary == isTemporary)))
            zones.back().distances.high = borders[i];
        else
            zones.push_back(zone);
    }
    return zones;
}

} // namespace

Track::Track(Object object, PathPtr path, Surroundings surroundings)
    : m_object(std::move(object))
    , m_path(std::move(path))
    , m_surroundings(std::move(surroundings))
    , m_zones(zonesOf(length(), si(m_object, types().track.speedLimit), m_surroundings.limits, true))
    , m_permanentZones(zonesOf(length(), si(m_object, types().track.speedLimit), m_surroundings.limits, false))
{
    measureBends();
}

bool Track::isMadeFrom(const Object& object, const PathPtr& path, const Surroundings& surroundings) const
{
    return m_path == path && m_object == object && m_surroundings == surroundings;
}

std::optional<double> Track::freeSide(double distance) const
{
    for (const double side : {-1.0, 1.0}) {
        const Vec2 foot = m_path->curve().position(distance)
                          + turnedClockwise(m_path->curve().direction(distance), pi / 2.0) * 3.2 * side;
        if (std::ranges::none_of(m_surroundings.neighbours, [&](const PathPtr& other) {
                return other->curve().bounds().grown(3.0).touches({Vec3(foot, 0.0), Vec3(foot, 0.0)})
                       && glm::distance(other->curve().position(other->curve().nearest(foot)), foot) < 2.6;
            }))
            return side;
    }
    return std::nullopt;
}

void Track::measureBends()
{
    // What passengers put up with, and the share of the pull that cant is built to take.
    constexpr double comfortablePull = 0.87;
    constexpr double cantShare = 0.6;
    constexpr double cantRamp = bendSpacing / 400.0;
    const double mostCant = si(m_object, types().track.cant);
    const auto count = static_cast<std::size_t>(length() / bendSpacing) + 2;
    const auto distanceOf = [](std::size_t i) { return double(i) * bendSpacing; };
    for (std::size_t i = 0; i < count; ++i) {
        const double curvature = m_path->curve().curvature(distanceOf(i));
        const double limit = std::ranges::lower_bound(m_permanentZones, std::min(distanceOf(i), length()), {},
                                                      [](const SpeedZone& zone) { return zone.distances.high; })
                                 ->speed;
        const bool isLevel = std::ranges::any_of(m_surroundings.junctions,
                                                 [&](double at) { return std::abs(at - distanceOf(i)) < 50.0; });
        m_bends.emplace_back(curvature, isLevel
                                            ? 0.0
                                            : std::clamp(cantShare * railSpacing * limit * limit * curvature / gravity,
                                                         -mostCant, mostCant));

        const double safe = std::sqrt((comfortablePull + gravity * mostCant / railSpacing) / std::abs(curvature));
        if (safe >= limit)
            continue;
        if (m_tightCurves.empty() || m_tightCurves.back().distances.high < distanceOf(i) - 50.0)
            m_tightCurves.push_back({{distanceOf(i) - bendSpacing, 0.0}, safe});
        m_tightCurves.back().distances.high = distanceOf(i) + bendSpacing;
        m_tightCurves.back().speed = std::min(m_tightCurves.back().speed, safe);
    }
    const auto ease = [&](std::size_t i, std::size_t from) {
        m_bends[i].y = std::clamp(m_bends[i].y, std::min(m_bends[from].y, 0.0) - cantRamp,
                                  std::max(m_bends[from].y, 0.0) + cantRamp);
    };
    for (std::size_t i = 1; i < count; ++i)
        ease(i, i - 1);
    for (std::size_t i = count - 1; i > 0; --i)
        ease(i - 1, i);
}

double Track::lowestLimit(Range distances) const
{
    double lowest = infinity;
    for (auto zone = std::ranges::lower_bound(m_zones, distances.low, {},
                                              [](const SpeedZone& each) { return each.distances.high; });
         zone != m_zones.end() && zone->distances.low <= distances.high; ++zone)
        lowest = std::min(lowest, zone->speed);
    return lowest;
}

Vec2 Track::bendAt(double distance) const
{
    const double place = std::clamp(distance / bendSpacing, 0.0, double(m_bends.size() - 1));
    const std::size_t i = std::min(static_cast<std::size_t>(place), m_bends.size() - 2);
    return glm::mix(m_bends[i], m_bends[i + 1], place - double(i));
}

double Track::sidewaysPull(double distance, double speed) const
{
    const Vec2 bend = bendAt(distance);
    return std::abs(speed * speed * bend.x - gravity * bend.y / railSpacing);
}

Pose Track::frame(double distance) const
{
    Pose pose = m_path->frame(distance).moved({0.0, 0.0, std::abs(cant(distance)) / 2.0});
    pose.rotation *= glm::angleAxis(cant(distance) / railSpacing, Vec3(0, 1, 0));
    return pose;
}

} // namespace ww::rail
