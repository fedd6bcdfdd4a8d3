#include "core/Sphere.h"

#include "core/Hash.h"
#include "core/Tr.h"

#include <QLocale>

namespace ww {
namespace {

glm::dmat3 levelAxesAt(const LonLat& place)
{
    const Vec3 up = Sphere::directionOf(place);
    const Vec3 east(-std::sin(glm::radians(place.longitude)), std::cos(glm::radians(place.longitude)), 0.0);
    return {east, glm::cross(up, east), up};
}

} // namespace

Sphere::Sphere(double radius, const LonLat& middle)
    : m_radius(radius)
    , m_middle(levelAxesAt(middle))
    , m_body{{0.0, 0.0, -radius}, glm::quat_cast(glm::transpose(m_middle))}
{}

Vec3 Sphere::directionOf(const LonLat& place)
{
    const Vec2 angles = glm::radians(Vec2(place.longitude, place.latitude));
    return {Vec2(std::cos(angles.x), std::sin(angles.x)) * std::cos(angles.y), std::sin(angles.y)};
}

LonLat Sphere::lonLatOf(const Vec3& direction)
{
    return {glm::degrees(std::atan2(direction.y, direction.x)),
            glm::degrees(std::atan2(direction.z, glm::length(Vec2(direction))))};
}

Vec3 Sphere::directionAt(const Vec2& xy) const
{
    const double distance = glm::length(xy);
    const double angle = distance / m_radius;
    return m_middle * Vec3(distance > 0.0 ? xy * (std::sin(angle) / distance) : xy, std::cos(angle));
}

Vec2 Sphere::mapAt(const Vec3& direction) const
{
    const Vec3 local = direction * m_middle;
    const double sine = glm::length(Vec2(local));
    return sine > 0.0 ? Vec2(local) * (m_radius * std::atan2(sine, local.z) / sine)
                      : Vec2(local.z < 0.0 ? pi * m_radius : 0.0, 0.0);
}

void Sphere::mapRoughly(std::span<const Vec3> points, std::span<Vec2> places) const
{
    const auto polynomial = [](double x, const auto& factors) {
        return std::apply(
            [x](auto... each) {
                double sum = 0.0;
                return ((sum = sum * x + each), ...);
            },
            factors);
    };
    // The series of asin(s) / s in s², and Hastings' fit of acos(c) / sqrt(1 - c).
    static constexpr std::array series{63.0 / 2816.0, 35.0 / 1152.0, 5.0 / 112.0, 3.0 / 40.0, 1.0 / 6.0, 1.0};
    static constexpr std::array fit{-0.0012624911, 0.0066700901, -0.0170881256, 0.0308918810,
                                    -0.0501743046, 0.0889789874, -0.2145988016, 1.5707963050};
    const glm::dmat3 toLocal = glm::transpose(m_middle) / m_radius;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 local = toLocal * points[i];
        const double sineSquared = local.x * local.x + local.y * local.y;
        if (local.z < -0.999) {
            places[i] = mapAt(points[i] / m_radius);
            continue;
        }
        double stretch = local.z > 0.996 ? polynomial(sineSquared, series)
                                         : polynomial(std::abs(local.z), fit) / std::sqrt(1.0 + std::abs(local.z));
        if (local.z < 0.0)
            stretch = pi / std::sqrt(sineSquared) - stretch;
        places[i] = Vec2(local) * (m_radius * stretch);
    }
}

Pose Sphere::facingPole(const LonLat& place, double height) const
{
    return {m_body.toWorld(directionOf(place) * (m_radius + height)),
            m_body.rotation * glm::quat_cast(levelAxesAt(place))};
}

Vec3 Sphere::toWorld(const MapPoint& point) const
{
    return m_body.toWorld(directionAt(point.xy) * (m_radius + point.height));
}

MapPoint Sphere::toMap(const Vec3& world) const
{
    const Vec3 local = m_body.toLocal(world);
    const double distance = glm::length(local);
    return {distance > 0.0 ? mapAt(local / distance) : Vec2(0.0), distance - m_radius};
}

Pose Sphere::poseAt(const MapPoint& point) const
{
    // That of the middle, carried along the great circle from there.
    const Vec2 way = directionOr(point.xy, {1.0, 0.0});
    return {toWorld(point), m_body.rotation * glm::quat_cast(m_middle)
                                * glm::angleAxis(glm::length(point.xy) / m_radius, Vec3(-way.y, way.x, 0.0))};
}

Vec3 Sphere::upAt(const Vec3& world) const
{
    return world == m_body.position ? m_body.up() : glm::normalize(world - m_body.position);
}

std::optional<MapPoint> Sphere::hit(const Ray& ray, double height) const
{
    const double nearest = glm::dot(m_body.position - ray.origin, ray.direction);
    const double miss = glm::distance(ray.at(nearest), m_body.position);
    const double radius = m_radius + height;
    if (miss > radius)
        return std::nullopt;
    const double half = std::sqrt((radius - miss) * (radius + miss));
    if (nearest + half < 0.0)
        return std::nullopt;
    return MapPoint{toMap(ray.at(nearest >= half ? nearest - half : nearest + half)).xy, height};
}

Vec2 Sphere::beside(const Vec2& xy, const Vec2& metres) const
{
    return toMap(poseAt({xy}).toWorld({metres, 0.0})).xy;
}

SurfacePtr Sphere::fixed() const
{
    auto made = std::make_shared<Sphere>(*this);
    made->m_body = {};
    return made;
}

std::uint64_t Sphere::signature() const
{
    return hashOf(m_radius, m_middle[0].x, m_middle[0].y, m_middle[2].z);
}

QString displayText(const LonLat& place, int decimals)
{
    const auto degrees = [decimals](double value) { return QLocale().toString(std::abs(value), 'f', decimals); };
    return (place.longitude < 0.0 ? Tr::tr("%1° W") : Tr::tr("%1° E")).arg(degrees(place.longitude)) + "  "
           + (place.latitude < 0.0 ? Tr::tr("%1° S") : Tr::tr("%1° N")).arg(degrees(place.latitude));
}

} // namespace ww
