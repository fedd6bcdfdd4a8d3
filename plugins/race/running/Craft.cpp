#include "race/running/Craft.h"

namespace ww::race {

Spec Spec::of(const Object& craft)
{
    const CraftType& type = types().craft;
    const auto share = [&](Field<double> field) { return toSi(craft.get(field), Unit::Percent); };
    return {craft.title(),
            toSi(craft.get(type.topSpeed), Unit::KmPerHour),
            craft.get(type.acceleration),
            craft.get(type.deceleration),
            craft.get(type.weight),
            share(type.handling),
            share(type.grip),
            craft.get(type.hover),
            share(type.boost),
            craft.get(type.boostTime),
            share(type.boostCost)};
}

double Spec::turningRate(double speed) const
{
    return 1.7 * handling / ((1.0 + speed / 300.0) * std::sqrt(std::sqrt(weight)));
}

double Spec::gripThreshold(double speed) const
{
    return grip * std::sqrt(std::sqrt(weight)) * 330.0 / (speed + 150.0);
}

Pose Craft::pose() const
{
    const double tilt = 0.35 * strafe + 0.22 * lock * std::min(speed() / 100.0, 1.0);
    return {position, attitude * glm::angleAxis(pitch, Vec3(1, 0, 0)) * glm::angleAxis(tilt, Vec3(0, 1, 0))};
}

Craft placedAt(const Course& course, const Spot& spot, const Spec& spec, double speed)
{
    const Footing footing = course.footing(spot);
    const Pose pose = Pose::facing(footing.point + footing.normal * spec.hover,
                                   unitOr(footing.ahead - footing.normal * glm::dot(footing.ahead, footing.normal),
                                          course.ribAt(spot.along).pose.forward()),
                                   footing.normal);
    return {.spot = {course.wrapped(spot.along), spot.across},
            .position = pose.position,
            .velocity = pose.forward() * speed,
            .forward = pose.forward(),
            .normal = footing.normal,
            .attitude = pose.rotation,
            .lift = spec.hover};
}

} // namespace ww::race
