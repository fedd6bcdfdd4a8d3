#include "rail/running/Supervisor.h"

#include "rail/running/Outlook.h"

namespace ww::rail {
namespace {

constexpr double kmh = 1.0 / 3.6;

void intervene(Traffic& traffic, Train& train, Supervision state, const QString& text, const char* rule,
               Blackboard& board)
{
    if (train.protection.state < Supervision::Service)
        board.announce(traffic.objectOf(train).id(), text.arg(traffic.objectOf(train).title()), rule);
    train.protection.state = std::max(train.protection.state, state);
}

/// For the report: a signal that the student passes, or stands so far before.
void noteSignal(Traffic& traffic, int train, int signal, double gap, Blackboard& board)
{
    if (train != traffic.student || signal == none || std::exchange(traffic.trains[train].duty.noted, signal) == signal)
        return;
    const Object& object = traffic.railway.signalList[signal].object;
    board.note(Event::Kind::Landmark, object.id(), object.title());
    board.lastEvent().distance += gap;
}

void followCurves(const Traffic& traffic, int index, Protection& protection, double limit)
{
    // A train may draw up to a stop at this speed, as a signal that has cleared is known only at the signal.
    constexpr double releaseSpeed = 15.0 * kmh;
    constexpr double brakingShare = 0.65;
    using Kind = Outlook::Kind;
    const Train& train = traffic.trains[index];
    const Outlook outlook(traffic, index, brakingRange(train));
    double lowest = infinity;
    protection.targetGap = -1.0;
    for (const Outlook::Target& target : outlook.targets) {
        if (isOverridden(target, train, traffic.time) || target.speed >= limit
            || !(target.kind <= Kind::TemporaryLimit || target.kind == Kind::Signal || target.kind == Kind::End))
            continue;
        const double braking =
            std::max(brakingShare * train.fullBraking() - outlook.downhillTo(target, traffic.network), 0.08);
        const double lost = braking * brakeDelayOf(train.spec->brakeMode);
        const double curve = std::sqrt(lost * lost + target.speed * target.speed + 2.0 * braking * target.gap) - lost;
        if (const double speed = std::max({curve, target.speed, releaseSpeed}); speed < lowest) {
            lowest = speed;
            protection.targetGap = target.gap;
            protection.targetSpeed = target.speed;
        }
    }
    protection.permitted = std::min(limit, lowest);
}

} // namespace

void startProtection(Traffic& traffic, int train)
{
    if (const Outlook outlook(traffic, train, cautiousStartWithin);
        traffic.trains[train].spec->isProtected && outlook.nextMain != none && outlook.toMain < cautiousStartWithin)
        traffic.trains[train].protection.signalLimit = cautiousSpeed;
}

void supervise(Traffic& traffic, int index, double seconds, Blackboard& board)
{
    Train& train = traffic.trains[index];
    Protection& protection = train.protection;
    if (train.travelled >= protection.signalLimitEnd)
        protection.signalLimit = protection.signalLimitEnd = infinity;
    const double speed = std::abs(train.speed);
    const double limit = train.speedLimit(traffic.network);

    // One fault for each time that it goes too fast, however long it stays so.
    if (const bool isSpeeding = speed > limit + (protection.isSpeeding ? 0.0 : 5.0 * kmh);
        std::exchange(protection.isSpeeding, isSpeeding) != isSpeeding && isSpeeding)
        board.announce(traffic.objectOf(train).id(),
                       Tr::tr("%1 is too fast: the limit is %2.")
                           .arg(traffic.objectOf(train).title(), displayText(limit / kmh, Unit::KmPerHour, 0)),
                       "speeding");
    followCurves(traffic, index, protection, limit);
    if (index == traffic.student && speed < 1.0) {
        constexpr double inSight = 300.0;
        const Outlook outlook(traffic, index, inSight);
        if (const Outlook::Target* stop = outlook.stopSignal(); stop && stop->gap < inSight)
            noteSignal(traffic, index, stop->index, stop->gap, board);
    }
    if (!train.spec->isProtected)
        return;

    const double over = speed - protection.permitted;
    if (protection.state == Supervision::Emergency ? train.isStanding()
                                                   : protection.state != Supervision::Service || over <= 0.0)
        protection.state = over > 5.0 * kmh ? Supervision::Warning : Supervision::Normal;
    if (over > 10.0 * kmh)
        intervene(traffic, train, over > 15.0 * kmh ? Supervision::Emergency : Supervision::Service,
                  Tr::tr("The train protection has braked %1."), "intervention", board);
    protection.idleSeconds = speed > 1.0 ? protection.idleSeconds + seconds : 0.0;
    if (protection.idleSeconds > vigilanceSeconds + 5.0)
        intervene(traffic, train, Supervision::Emergency, Tr::tr("The vigilance device has braked %1."), "vigilance",
                  board);
}

void passSignal(Traffic& traffic, int index, Way way, Blackboard& board)
{
    Train& train = traffic.trains[index];
    const Lock* lock = traffic.interlocking.lockFrom(way);
    if (lock)
        traffic.interlocking.assign(*lock, index);
    const int main = traffic.railway.masts[way].main;
    const int stop = traffic.signalling.stopAt(way);
    noteSignal(traffic, index, main != none ? main : traffic.railway.masts[way].shunting, 0.0, board);
    if (!train.isDriven() || (main == none && stop == none))
        return;

    Protection& protection = train.protection;
    const bool isClear = stop == none && traffic.signalling[main].allows;
    protection.signalLimit = isClear ? traffic.signalling.shown(main).speed : cautiousSpeed;
    protection.signalLimitEnd =
        isClear && lock && lock->diverges ? train.travelled + lock->lastSwitchAt + train.consist.length : infinity;
    if (stop == none)
        return;
    const bool isOverridden = traffic.time < std::exchange(protection.overrideUntil, -1.0);
    if (std::exchange(train.duty.permit, none) != stop)
        board.announce(traffic.objectOf(train).id(),
                       Tr::tr("%1 passed %2 at stop.")
                           .arg(traffic.objectOf(train).title(), traffic.railway.signalList[stop].object.title()),
                       "signal-passed-at-stop");
    if (!isOverridden && train.spec->isProtected)
        intervene(traffic, train, Supervision::Emergency, Tr::tr("The train protection has braked %1."), "intervention",
                  board);
}

void overrideProtection(Traffic& traffic, int train)
{
    constexpr double lasts = 120.0;
    if (std::abs(traffic.trains[train].speed) <= cautiousSpeed)
        traffic.trains[train].protection.overrideUntil = traffic.time + lasts;
}

} // namespace ww::rail
