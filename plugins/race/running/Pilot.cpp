#include "race/running/Pilot.h"

#include "race/running/Handling.h"

namespace ww::race {
namespace {

/// How sharply the road bends to the right within its own surface, which is all that has to be steered.
double bendAt(const Course& course, double along, double across)
{
    constexpr double half = 15.0;
    const auto line = std::size_t(std::lround(std::clamp(across, 0.0, 1.0) * Course::strips));
    const Course::Slice& here = course.sliceAt(along);
    const Vec3 before = here.points[line] - course.sliceAt(along - half).points[line];
    const Vec3 after = course.sliceAt(along + half).points[line] - here.points[line];
    const double lengths = glm::length(before) * glm::length(after) * (glm::length(before) + glm::length(after)) / 2.0;
    return -glm::dot(glm::cross(before, after), here.normals[line]) / std::max(lengths, 1.0);
}

/// Where across the road to head for.
double lineOf(const Situation& now, double speed)
{
    const Course& course = now.course;
    const Spot& spot = now.craft.spot;
    const Course::Slice& soon = course.sliceAt(spot.along + speed);
    const bool isExposed = soon.isGap || !soon.hasWall[0] || !soon.hasWall[1];
    const double inside = now.skill == Skill::Novice
                              ? 0.0
                              : std::clamp(70.0 * bendAt(course, spot.along + 0.4 * speed, 0.5), -0.14, 0.14);
    double across = 0.5 + inside + now.lane * (isExposed ? 0.1 : 0.2);
    for (const Course::Patch& patch : course.patches) {
        const bool isWanted = patch.isBoost ? now.skill == Skill::Expert || (now.skill == Skill::Fair && now.lane > 0.0)
                                            : now.craft.energy < 0.65;
        if (isWanted && course.wrapped(patch.from + patch.length - spot.along) < patch.length + 1.3 * speed)
            across = glm::mix(patch.across.low, patch.across.high, 0.5 + 0.25 * now.lane);
    }
    if (const Craft* other = now.inTheWay) {
        const double room = 3.2 * Craft::halfWidth / course.ribAt(spot.along).width;
        const bool goesRight =
            other->spot.across < 0.3 || (other->spot.across < 0.7 && spot.across > other->spot.across);
        across = other->spot.across + (goesRight ? room : -room);
    }
    return std::clamp(across, 0.14, 0.86);
}

/// The most of full lock that the road ahead will call for, allowing for what can be shed before it.
double demandAhead(const Situation& now, double speed)
{
    double most = 0.0;
    for (const double seconds : {0.15, 0.4, 0.7, 1.1, 1.6, 2.2}) {
        const double then = std::max(speed - now.spec.deceleration * seconds, 0.0);
        const double along = now.craft.spot.along + seconds * (speed + then) / 2.0;
        if (now.course.sliceAt(along).isGap)
            return 0.0;
        most = std::max(most, then * std::abs(bendAt(now.course, along, 0.5)) / now.spec.turningRate(then));
    }
    return most;
}

Controls inAir(const Situation& now)
{
    const Craft& craft = now.craft;
    const Pose& aim = now.course.ribAt(craft.spot.along + 0.5 * craft.speed() + 20.0).pose;
    const bool isOverGap =
        now.course.sliceAt(craft.spot.along).isGap || now.course.sliceAt(craft.spot.along + 40.0).isGap;
    const Vec3 up = now.course.surface->upAt(craft.position);
    const auto level = [&](const Vec3& way) { return way - up * glm::dot(way, up); };
    return {.throttle = 1.0,
            .steer = std::clamp(8.0 * angleAbout(-up, level(craft.velocity), level(aim.position - craft.position)),
                                -1.0, 1.0),
            .pitch = isOverGap ? 1.0 : -1.0};
}

} // namespace

Controls pilot(const Situation& situation)
{
    const auto& [course, spec, craft, skill, lane, inTheWay] = situation;
    if (craft.isFlying())
        return inAir(situation);
    const double speed = craft.speed();
    const Footing footing = course.footing(craft.spot);
    const double astray = (lineOf(situation, speed) - craft.spot.across) * glm::length(footing.aside);
    const Vec3 heading = unitOr(craft.velocity + craft.forward * (speed + 5.0), craft.forward);
    const double error =
        angleAbout(-craft.normal, heading, footing.ahead) + std::clamp(astray / (0.55 * speed + 15.0), -0.4, 0.4);
    const double wanted = (speed * bendAt(course, craft.spot.along + 0.13 * speed, craft.spot.across) + 5.0 * error)
                          / spec.turningRate(speed);

    const auto level = std::size_t(skill);
    const double demand = demandAhead(situation, speed);
    const bool turnsQuickly = skill != Skill::Novice && std::abs(wanted) > 1.5 && speed > 60.0;
    const bool isTooFast = speed > 25.0 && (demand > std::array{0.7, 0.95, 1.1}[level] || std::abs(error) > 0.7);
    const double reserve = std::array{2.0, 0.7, 0.4}[level];
    return {.throttle = isTooFast ? 0.0 : std::array{0.86, 0.95, 1.0}[level],
            .steer = std::clamp(wanted / (turnsQuickly ? quickTurnFactor : 1.0), -1.0, 1.0),
            .left = double(turnsQuickly || (skill == Skill::Expert && wanted < -1.0)),
            .right = double(turnsQuickly || (skill == Skill::Expert && wanted > 1.0)),
            .boost = double(craft.energy > reserve && demand < 0.45 && !inTheWay && !craft.isBoosted()
                            && speed > 0.6 * spec.topSpeed)};
}

} // namespace ww::race
