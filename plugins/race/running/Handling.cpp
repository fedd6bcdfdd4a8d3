#include "race/running/Handling.h"

namespace ww::race {
namespace {

constexpr double leastToStrafe = 10.0; ///< In metres a second.
constexpr double turnInAir = 0.6;      ///< Of that on the road.

double towards(double value, double goal, double perSecond)
{
    return value + std::clamp(goal - value, -perSecond * tickSeconds, perSecond * tickSeconds);
}

Vec3 turnedRight(const Vec3& vector, const Vec3& up, double angle)
{
    return glm::angleAxis(-angle, up) * vector;
}

void runTimers(Craft& craft, const Controls& controls)
{
    craft.lock = towards(craft.lock, controls.steer, 7.0);
    craft.boostLeft = std::max(craft.boostLeft - tickSeconds, 0.0);
    craft.padLeft = std::max(craft.padLeft - tickSeconds, 0.0);
    craft.strain *= 1.0 - closing(0.8);
}

/// One the other way has to die down first.
void strafe(Craft& craft, const Controls& controls)
{
    double wanted = controls.wantsQuickTurn() || craft.speed() < leastToStrafe ? 0.0 : controls.right - controls.left;
    wanted = wanted * craft.strafe < 0.0 ? 0.0 : wanted;
    craft.strafe = towards(craft.strafe, wanted, 6.0);
    craft.strafeTime = wanted == 0.0 ? 0.0 : craft.strafeTime + tickSeconds;
    craft.velocity *= 1.0 - std::abs(wanted) * std::min(0.012 + 0.02 * craft.strafeTime, 0.08) * tickSeconds;
}

void steer(Craft& craft, const Spec& spec, const Controls& controls)
{
    const double speed = craft.speed();
    const bool isQuick = controls.wantsQuickTurn();
    craft.oversteer = isQuick ? 0.45 : std::max(std::abs(craft.lock) - spec.gripThreshold(speed), 0.0);
    const double turn =
        craft.lock * spec.turningRate(speed) * (isQuick ? quickTurnFactor : 1.0 + craft.oversteer) * tickSeconds;
    craft.forward = turnedRight(craft.forward, craft.normal, turn);
    craft.strain += std::abs(turn);

    // The velocity comes round after the nose, the more slowly the less grip there is, and sliding scrubs speed off.
    const double slip = std::atan2(-glm::dot(craft.velocity, craft.right()), glm::dot(craft.velocity, craft.forward));
    if (std::abs(slip) < pi / 2.0)
        craft.velocity =
            turnedRight(craft.velocity, craft.normal, slip * closing(14.0 / (1.0 + 6.0 * craft.oversteer)));
    craft.velocity *= 1.0 - std::min(slip * slip, 3.0) * 1.2 * tickSeconds;
}

void thrust(Craft& craft, const Spec& spec, const Controls& controls)
{
    if (controls.boost > 0.5 && craft.boostLeft == 0.0 && craft.energy > spec.boostCost) {
        craft.boostLeft = spec.boostTime;
        craft.energy -= spec.boostCost;
    }
    const double strain = std::min(craft.strain, 2.0);
    const double top = spec.topSpeed * (craft.isBoosted() ? 1.0 + spec.boost : 1.0) * (1.0 - 0.1 * strain);
    const double push = spec.acceleration * (craft.isBoosted() ? 2.0 : 1.0) * (1.0 - 0.2 * strain);
    const double speed = craft.speed();
    const double ratio = speed / top;
    const double gain = std::max(controls.throttle * push * (1.0 - ratio * ratio * ratio), -spec.deceleration);
    const double loss = (1.0 - controls.throttle) * spec.deceleration + std::max(-gain, 0.0);
    craft.velocity *= std::max(speed - loss * tickSeconds, 0.0) / std::max(speed, 1e-9);
    craft.velocity += craft.forward * std::max(gain, 0.0) * tickSeconds;
}

} // namespace

void handleOnRoad(Craft& craft, const Spec& spec, const Controls& controls)
{
    runTimers(craft, controls);
    craft.pitch = towards(craft.pitch, 0.0, 3.0);
    strafe(craft, controls);
    steer(craft, spec, controls);
    thrust(craft, spec, controls);
}

void handleInAir(Craft& craft, const Spec& spec, const Controls& controls, const Vec3& up)
{
    runTimers(craft, controls);
    craft.airTime += tickSeconds;
    craft.oversteer = craft.strafe = craft.strafeTime = 0.0;
    craft.pitch = towards(craft.pitch, controls.pitch * mostPitch, 1.6);

    // From quite upside down, it rolls.
    const Vec3 level =
        unitOr(glm::mix(craft.normal, glm::dot(craft.normal, up) < -0.9 ? craft.right() : up, closing(2.5)), up);
    const double turn = turnInAir * craft.lock * spec.turningRate(craft.speed()) * tickSeconds;
    craft.forward = turnedRight(carried(craft.forward, craft.normal, level), level, turn);
    craft.normal = level;

    const double climb = glm::dot(craft.velocity, up);
    const double wanted = -craft.fallSpeed * (1.0 - 0.55 * craft.pitch / mostPitch);
    craft.velocity = turnedRight(craft.velocity - up * climb, up, turn) * (1.0 - 0.03 * tickSeconds)
                     + up * glm::mix(climb, wanted, closing(0.7));
}

std::vector<Reflex> reflexesOf(const Craft& craft, const Spec& spec)
{
    const Vec3 right(0.0, 0.0, -spec.turningRate(craft.speed()));
    if (craft.isFlying())
        return {{.control = control::steer, .spin = turnInAir * right, .lag = 0.1}};
    const Vec3 sideways(craft.speed() < leastToStrafe ? 0.0 : strafeSpeed, 0.0, 0.0);
    return {{.control = control::steer, .spin = right, .lag = 0.1},
            {.control = control::left, .velocity = -sideways, .lag = 0.08},
            {.control = control::right, .velocity = sideways, .lag = 0.08},
            Reflex::pushing(control::throttle,
                            spec.acceleration * std::max(1.0 - std::pow(craft.speed() / spec.topSpeed, 3.0), 0.0))};
}

} // namespace ww::race
