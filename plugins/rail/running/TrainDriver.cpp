#include "rail/running/TrainDriver.h"

#include "rail/running/Supervisor.h"
#include "rail/running/Yard.h"

namespace ww::rail {
namespace {

/// A multiple of the interlocking's period, so that what it sees is fresh.
constexpr int ticksBetweenMoves = 20;
/// It keeps this far under a limit.
constexpr double speedMargin = 2.0 / 3.6;
/// The share of the full brake that it plans with. The rest is for surprises.
constexpr double plannedShare = 0.45;

} // namespace

void TrainDriver::drive(const Blackboard& board, const SetControl& set) const
{
    if (m_style == DriverStyle::Idle || board.tick() % ticksBetweenMoves != 0 || !train().isDriven())
        return;
    const Outlook outlook(m_traffic, m_index, brakingRange(train()));
    const Levers& now = train().levers;
    const Levers wanted = decide(outlook);
    const int reverser = train().duty.isBacking ? -1 : 1;
    if (now.reverser != reverser)
        set(control::reverser, reverser);
    if (now.brake != wanted.brake)
        set(control::brake, wanted.brake);
    if (now.dynamic != wanted.dynamic)
        set(control::dynamic, wanted.dynamic);
    if (now.power != wanted.power)
        set(control::power, wanted.power);
    if (train().protection.idleSeconds > vigilanceSeconds - 10.0)
        set(control::vigilance, 1.0);
    if (train().isStanding())
        doDuties(outlook, set);
}

void TrainDriver::doDuties(const Outlook& outlook, const SetControl& set) const
{
    const Duty& duty = train().duty;
    const Call* call = train().call();
    const bool isAtStop = duty.arrivedAt >= 0.0;
    if (train().levers.doorsOpen != (isAtStop && call->station->isPlatform && train().consist.hasDoors))
        set(control::doors, 1.0);
    if (isAtStop && std::ssize(train().cars) > duty.carsToKeep)
        set(control::uncouple, double(std::ssize(train().cars) - duty.carsToKeep));
    else if (!isAtStop && duty.isBacking && !train().isShunting() && train().cars.back().vehicle->hasCab())
        set(control::changeEnds, 1.0);
    if (isAtStop)
        return;
    if (call && call->station->wagons != none
        && std::ranges::any_of(outlook.targets, [](const Outlook::Target& target) {
               return target.kind == Outlook::Kind::Train && target.gap < 0.5;
           }))
        set(control::couple, 1.0);
    if (wrongHandSwitch(m_traffic, m_index))
        set(control::throwAhead, 1.0);
    const Outlook::Target* stop = outlook.stopSignal();
    if (stop && stop->index == duty.permit && m_traffic.time >= train().protection.overrideUntil)
        set(control::overrideStop, 1.0);
    else if (stop && stop->index != duty.permit && stop->gap < 100.0 && duty.answerAt < 0.0
             && m_traffic.signalling[stop->index].fault != SignalFault::None
             && m_traffic.interlocking.lockFrom(m_traffic.railway.signalList[stop->index].way))
        set(control::call, 1.0);
}

std::optional<TrainDriver::Aim> TrainDriver::aimAt(const Outlook::Target& target) const
{
    using Kind = Outlook::Kind;
    const double standOff = train().isShunting() ? 8.0 : 25.0;
    if (m_style == DriverStyle::IgnoresSignals && (target.kind == Kind::Signal || target.kind == Kind::Unlocked))
        return std::nullopt;
    if (target.speed > 0.0)
        return Aim{target.gap - (target.kind == Kind::Curve ? 0.0 : 10.0),
                   std::max(target.speed - speedMargin, target.speed / 2.0)};
    if (target.kind == Kind::Call)
        return Aim{target.gap - 2.0, 0.0, 10.0};
    if (target.kind == Kind::Signal && target.index == train().duty.permit
        && m_traffic.time < train().protection.overrideUntil)
        return std::nullopt;
    // It creeps the last of the way, until the buffers touch.
    if (target.kind == Kind::Train && train().call() && train().call()->station->wagons == target.index)
        return target.gap < 0.5 && train().isStanding() ? Aim{0.0, 0.0} : Aim{target.gap - 12.0, 0.6};
    const bool isBeforeCall =
        train().call()
        && train().call()->station->destination.costFrom(train().leading(m_traffic.network).head(), m_traffic.network)
               < target.gap;
    return Aim{target.gap - (isBeforeCall ? 3.0 : standOff), 0.0, isBeforeCall ? 5.0 : 15.0};
}

Levers TrainDriver::decide(const Outlook& outlook) const
{
    const Train& own = train();
    const Levers holding{.brake = AirBrake::fullService};
    if (own.duty.arrivedAt >= 0.0 || own.isHeld(m_traffic.time) || (!own.call() && !own.spec->calls.empty()))
        return holding;
    const double direction = own.duty.isBacking ? -1.0 : 1.0;
    const double speed = own.speed * direction;
    const double pull = own.gravityPull(m_traffic.network) * direction;
    const double fullBraking = own.fullBraking();
    const bool isBraking = own.levers.brake > 0;
    const double delay = brakeDelayOf(own.spec->brakeMode);

    double allowed = own.speedLimit(m_traffic.network) * (m_style == DriverStyle::Speeding ? 1.3 : 1.0) - speedMargin;
    // The deceleration that it needs, which is negative where it may go faster.
    double needed = (speed - allowed) / 3.0;
    for (const Outlook::Target& target : outlook.targets) {
        const std::optional<Aim> aim = aimAt(target);
        if (!aim)
            continue;
        if (aim->speed == 0.0 && aim->gap < aim->tolerance && speed < 1.0)
            return holding;
        const double planned =
            std::max(plannedShare * fullBraking - outlook.downhillTo(target, m_traffic.network), 0.05);
        const double room =
            std::max(aim->gap - speed * delay * (isBraking ? 0.2 : 1.0), aim->speed > 0.0 ? 3.0 * aim->speed : 0.1);
        if (const double toReach = (speed * std::abs(speed) - aim->speed * aim->speed) / (2.0 * room);
            toReach > (isBraking ? 0.6 : 1.0) * planned || (aim->gap < 0.0 && toReach > 0.02))
            needed = std::max(needed, toReach);
        allowed =
            std::min(allowed, std::sqrt(aim->speed * aim->speed + planned * std::max(aim->gap - speed * delay, 0.0)));
    }
    // Whatever its own plan says, it heeds the display.
    if (m_style == DriverStyle::Careful && own.spec->isProtected && speed > own.protection.permitted + speedMargin)
        needed = std::max(needed, 0.8 * fullBraking - pull);
    if (needed > 0.0 && needed + pull > 0.02)
        return leversFor(needed + pull);
    const double fullPull = std::max(own.consist.effortAt(std::abs(speed)), 1.0) / own.consist.inertia;
    const double drag = own.consist.resistanceAt(std::abs(speed), 0.0) / own.consist.inertia;
    return {.power = roundTo(std::clamp(((allowed - speed) / 4.0 - pull + drag) / fullPull, 0.0, 1.0), 0.02),
            .brake = 0};
}

/// The dynamic brake acts at once, so it is used wherever it is enough.
Levers TrainDriver::leversFor(double deceleration) const
{
    const Consist& consist = train().consist;
    const double byMotors =
        std::min(consist.dynamicBrake, train().adhesion * gravity * consist.drivenMass) / consist.inertia;
    if (deceleration < std::min(byMotors, 0.2) && std::abs(train().speed) > 4.0)
        return {.dynamic = std::ceil(10.0 * deceleration * consist.inertia / consist.dynamicBrake) / 10.0, .brake = 0};
    return {.brake = AirBrake::notchFor(deceleration / consist.braking)};
}

} // namespace ww::rail
