#include "planet/Flight.h"

#include "sim/Command.h"

namespace ww::planet {
namespace {

/// In radii of a body: how far from its centre a journey ends.
constexpr double arrivesAt = 3.2;
constexpr double walkingSpeed = 3.0;
constexpr double turningRate = 1.1;
constexpr double effortLag = 0.2;

/// `room` is how far it is to the nearest thing that can be hit.
double flyingSpeed(double room)
{
    return std::max(0.9 * room, 8.0);
}

/// The share of the way that something goes in a tick, if it closes in at a rate.
double closing(double perSecond)
{
    return 1.0 - std::exp(-perSecond * tickSeconds);
}

Vec3 unitOr(const Vec3& vector, const Vec3& fallback)
{
    return glm::length(vector) > 1e-9 ? glm::normalize(vector) : fallback;
}

/// From 1 on the ground to 0 in open space: how much a body's up is the explorer's.
double closeness(const Sphere& sphere, const Vec3& place)
{
    return ease(1.5 - sphere.toMap(place).height / sphere.radius() * 1.5);
}

/// How far it is to the nearest of the other bodies, or to the sun. The place is in the system's space.
double roomAt(const StarSystem& system, const Vec3& place, int ownIndex)
{
    double room = glm::length(place) - 2.0 * system.sunRadius;
    for (int index = 0; const Body& body : system.bodies) {
        if (index++ != ownIndex)
            room = std::min(room, glm::distance(place, body.pose.position) - body.radius);
    }
    return std::max(room, system.bodies[ownIndex].radius / 100.0);
}

Vec3 daySideOf(const Body& body)
{
    // Its sun is a little to one side, and its rings are seen from above.
    const Vec3 toSun = -glm::normalize(body.pose.position);
    const Vec3 way = glm::normalize(toSun + 0.6 * glm::cross(body.pose.up(), toSun) + 0.2 * body.pose.up());
    return body.pose.position + way * body.radius * (body.aspect.rings > 0.0 ? 1.5 : 1.0) * arrivesAt;
}

} // namespace

void Flight::step(const Cosmos& cosmos)
{
    last = pose;
    hour = glm::mod(hour + 1.5 * controls.time * tickSeconds, 24.0);
    if (glm::length(controls.move) > 0.2)
        errand = Errand::None;
    if (controls.move.z > 0.5)
        isWalking = 0;
    turn(cosmos, controls.turn * turningRate * tickSeconds);
    effort += (controls.move - effort) * closing(1.0 / effortLag);

    const Sphere sphere = cosmos.sphereOf(body);
    const Vec3 up = sphere.upAt(pose.position);
    const double near = closeness(sphere, pose.position);
    const Vec3 inSystem = cosmos.frameOf(body, hour).toWorld(pose.position);
    const double room = std::min(altitude, roomAt(*cosmos.system(body.system), inSystem, body.index));
    Vec3 velocity(0.0);
    if (errand == Errand::Travelling)
        velocity = travel(cosmos, room);
    else if (errand == Errand::Landing)
        velocity = land(cosmos);
    else if (isWalking != 0)
        velocity = (pose.right() * effort.x + glm::cross(up, pose.right()) * effort.y) * walkingSpeed;
    else
        velocity = (pose.right() * effort.x + pose.forward() * effort.y + (near > 0.0 ? up : pose.up()) * effort.z)
                   * flyingSpeed(room);
    pose.position += velocity * tickSeconds;

    // Close to a body it follows the curve of the ground, and rolls level.
    const Vec3 newUp = sphere.upAt(pose.position);
    pose.rotation = glm::slerp(pose.rotation, Rotation(up, newUp) * pose.rotation, near);
    const Vec3 levelRight = unitOr(pose.right() - newUp * glm::dot(pose.right(), newUp), pose.right());
    pose.rotation = glm::normalize(
        glm::slerp(pose.rotation, Rotation(pose.right(), levelRight) * pose.rotation, closing(3.0 * near)));
    if (near > 0.0 && glm::dot(pose.up(), newUp) < -0.05)
        pose.rotation *= glm::angleAxis(3.0 * near * tickSeconds, Vec3(0.0, 1.0, 0.0));

    keepToNearestBody(cosmos);
    keepOffGround(cosmos);
    speed = glm::distance(pose.position, last.position) / tickSeconds;
    distance += speed * tickSeconds;
}

void Flight::turn(const Cosmos& cosmos, const Vec2& radians)
{
    const Sphere sphere = cosmos.sphereOf(body);
    if (closeness(sphere, pose.position) < 0.5) {
        pose = pose.turned(radians.x, radians.y);
        return;
    }
    const Vec3 up = sphere.upAt(pose.position);
    const double pitch = std::asin(std::clamp(glm::dot(pose.forward(), up), -1.0, 1.0));
    const double steepest = std::max(1.5, std::abs(pitch));
    pose.rotation = glm::angleAxis(-radians.x, up) * pose.rotation;
    pose = pose.turned(0.0, std::clamp(pitch + radians.y, -steepest, steepest) - pitch);
}

std::vector<Reflex> Flight::reflexes() const
{
    const double top = isWalking != 0 ? walkingSpeed : flyingSpeed(altitude);
    return {{.control = "turn_x", .spin = {0.0, 0.0, -turningRate}},
            {.control = "turn_y", .spin = {turningRate, 0.0, 0.0}},
            {.control = "move_x", .velocity = {top, 0.0, 0.0}, .lag = effortLag},
            {.control = "move_y", .velocity = {0.0, top, 0.0}, .lag = effortLag}};
}

Vec3 Flight::travel(const Cosmos& cosmos, double room)
{
    const Body goal = cosmos.body({body.system, int(target)});
    const Pose toWorld = cosmos.frameOf(body, hour).inverse();
    const Vec3 way = toWorld.toWorld(daySideOf(goal)) - pose.position;
    const Rotation facing =
        Pose::facing({}, toWorld.toWorld(goal.pose.position) - pose.position, toWorld.rotation * goal.pose.up() + 1e-6)
            .rotation;
    const Sphere sphere = cosmos.sphereOf(body);
    pose.rotation = glm::slerp(pose.rotation, facing, closing(2.0 * (1.0 - closeness(sphere, pose.position))));
    if (glm::length(way) < 0.02 * goal.radius)
        errand = Errand::None;

    // It climbs away from what it is close to, and so goes round it.
    Vec3 heading = unitOr(way, pose.forward());
    for (const auto& [centre, radius] : {std::pair(sphere.body().position, sphere.radius()),
                                         {toWorld.position, 4.0 * cosmos.system(body.system)->sunRadius}}) {
        const Vec3 away = pose.position - centre;
        heading += 2.0 * ease(2.8 - glm::length(away) / radius) * (glm::normalize(away) + 0.1 * pose.right());
    }
    return unitOr(heading, pose.up()) * std::min(std::max(1.8 * room, 20.0), 2.5 * glm::length(way));
}

Vec3 Flight::land(const Cosmos& cosmos)
{
    const Sphere sphere = cosmos.sphereOf(body);
    const Vec3 up = sphere.upAt(pose.position);
    // From looking at the planet to looking at its horizon.
    const double dip = std::acos(sphere.radius() / (sphere.radius() + altitude));
    const double pitch = -std::min(1.3 * dip + 0.06 + 0.3 * ease(altitude / 300.0), pi / 2.0);
    const Vec3 ahead = unitOr(glm::cross(up, pose.right()), pose.up());
    pose.rotation = glm::slerp(pose.rotation, Pose::facing({}, ahead, up).turned(0.0, pitch).rotation, closing(2.0));
    return -up * std::max(0.75 * altitude, 3.0);
}

void Flight::keepToNearestBody(const Cosmos& cosmos)
{
    const auto system = cosmos.system(body.system);
    const Pose toSystem = cosmos.frameOf(body, hour);
    const auto remoteness = [place = toSystem.toWorld(pose.position)](const Body& each) {
        return glm::distance(place, each.pose.position) / each.radius;
    };
    const auto nearest = std::ranges::min_element(system->bodies, {}, remoteness);
    if (remoteness(*nearest) > 0.9 * remoteness(system->bodies[body.index]))
        return;
    body.index = int(nearest - system->bodies.begin());
    const Pose change = cosmos.frameOf(body, hour).inverse() * toSystem;
    pose = change * pose;
    last = change * last;
}

void Flight::keepOffGround(const Cosmos& cosmos)
{
    const Sphere sphere = cosmos.sphereOf(body);
    altitude = sphere.toMap(pose.position).height;
    if (altitude > sphere.radius())
        return;
    const Aspect aspect = cosmos.body(body).aspect;
    const double lowest = aspect.isGas ? 3.0 * aspect.airHeight * sphere.radius() : eyeHeight;
    altitude = cosmos.groundOf(body)->altitudeOf(pose.position);
    if (altitude <= lowest && errand == Errand::Landing) {
        errand = Errand::None;
        isWalking = aspect.isGas ? 0 : 1;
    }
    if (altitude < lowest || isWalking != 0)
        pose.position += sphere.upAt(pose.position) * (lowest - std::exchange(altitude, lowest));
}

void Flight::jumpTo(const Cosmos& cosmos, int system)
{
    body = {system, 0};
    const Body first = cosmos.body(body);
    last = pose = cosmos.frameOf(body, hour).inverse()
                  * Pose::facing(daySideOf(first), first.pose.position - daySideOf(first), first.pose.up());
    errand = Errand::None;
    target = isWalking = 0;
    keepOffGround(cosmos);
}

} // namespace ww::planet
