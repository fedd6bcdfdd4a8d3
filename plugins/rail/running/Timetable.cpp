#include "rail/running/Timetable.h"

#include "rail/running/Outlook.h"

namespace ww::rail {
namespace {

/// A train that stands this far past its stop has still made it.
constexpr double overrun = 20.0;

void chooseDirection(Traffic& traffic, int index)
{
    Train& train = traffic.trains[index];
    bool isBacking = std::abs(train.speed) > 0.5 ? train.speed < 0.0 : train.levers.reverser < 0;
    if (const Call* call = train.call(); call && std::abs(train.speed) <= 0.5) {
        const auto leadsThere = [&](bool backwards) {
            return call->station->destination.costFrom(
                       (backwards ? train.footprint.turned(traffic.network) : train.footprint)
                           .at(overrun, traffic.network),
                       traffic.network)
                   < infinity;
        };
        if (train.duty.wasNear && leadsThere(train.duty.isBacking))
            return;
        isBacking = isBacking != (!leadsThere(isBacking) && leadsThere(!isBacking));
    }
    if (std::exchange(train.duty.isBacking, isBacking) != isBacking) {
        train.duty.wasNear = false;
        traffic.interlocking.releaseAll(index);
    }
}

void goOn(Duty& duty)
{
    ++duty.call;
    duty.arrivedAt = -1.0;
    duty.wasNear = duty.hasPassed = false;
}

bool hasArrived(Traffic& traffic, int index, Blackboard& board)
{
    Train& train = traffic.trains[index];
    Duty& duty = train.duty;
    const Station& station = *train.call()->station;
    if (station.wagons != none)
        return std::ranges::count(train.cars, station.wagons, &Car::owner) > 0;
    const double gap =
        station.destination.costFrom(train.leading(traffic.network).at(overrun, traffic.network), traffic.network)
        - overrun;
    if (duty.wasNear && gap > 200.0 && !std::exchange(duty.hasPassed, true) && station.isPlatform) {
        board.announce(traffic.objectOf(train).id(),
                       Tr::tr("%1 did not stop at %2.").arg(traffic.objectOf(train).title(), station.title),
                       "missed-stop");
        if (duty.call + 1 < std::ssize(train.spec->calls)) {
            goOn(duty);
            return false;
        }
    }
    duty.wasNear = duty.wasNear || gap < 100.0;
    // At a platform it is enough that all of the train is beside it.
    const bool isThere =
        train.isStanding()
        && (duty.hasPassed || gap < std::max(station.shortBy, station.length - train.consist.length - 8.0));
    duty.stopError = isThere && !duty.hasPassed ? std::abs(gap) : duty.stopError;
    return isThere;
}

void endAtBufferStop(const Traffic& traffic, int index, Blackboard& board)
{
    constexpr double arrivalDistance = 60.0;
    const Train& train = traffic.trains[index];
    if (!train.isStanding() || train.travelled <= arrivalDistance || train.isShunting() || train.duty.isBacking)
        return;
    const Outlook outlook(traffic, index, arrivalDistance);
    const auto end = std::ranges::find(outlook.targets, Outlook::Kind::End, &Outlook::Target::kind);
    if (end != outlook.targets.end() && end->gap < arrivalDistance
        && !traffic.network.nodeAfter(outlook.ways.back().second).isJunction()) {
        board.announce(traffic.objectOf(train).id(),
                       Tr::tr("%1 has reached the end of the line.").arg(traffic.objectOf(train).title()));
        board.finish(Outcome::Ended);
    }
}

} // namespace

double departureTime(const Train& train)
{
    constexpr double dwell = 25.0;
    return std::max(train.call()->departure,
                    train.duty.arrivedAt + (train.call()->station->isPlatform && train.consist.hasDoors ? dwell : 0.0));
}

void followTimetable(Traffic& traffic, int index, Blackboard& board)
{
    Train& train = traffic.trains[index];
    Duty& duty = train.duty;
    const bool isStudents = index == traffic.student;
    const auto tell = [&](const QString& text) {
        if (isStudents)
            board.announce(traffic.objectOf(train).id(), text);
    };
    if (!train.isStanding())
        duty.stopError = duty.lateness = 0.0;
    if (duty.arrivedAt < 0.0)
        chooseDirection(traffic, index);
    if (isStudents && train.spec->calls.empty())
        endAtBufferStop(traffic, index, board);
    if (!train.call())
        return;

    if (duty.arrivedAt < 0.0 && hasArrived(traffic, index, board)) {
        const Call& call = *train.call();
        duty.arrivedAt = traffic.time;
        if (const double due = call.arrival > 0.0 ? call.arrival : call.departure; due > 0.0)
            duty.lateness = std::max(traffic.time - due, 0.0);
        if (isStudents)
            board.note(Event::Kind::Landmark, call.station->id, call.station->title);
        duty.carsToKeep = std::max(static_cast<int>(train.cars.size()) - call.leave, 1);
        tell(call.leave > 0
                 ? Tr::tr("Arrived at %1. Uncouple %n vehicle(s).", nullptr, call.leave).arg(call.station->title)
                 : (call.station->wagons != none ? Tr::tr("Coupled to %1.") : Tr::tr("Arrived at %1."))
                       .arg(call.station->title));
    }
    const bool isLast = duty.call + 1 == std::ssize(train.spec->calls);
    if (duty.arrivedAt < 0.0 || std::ssize(train.cars) > duty.carsToKeep
        || (!isLast && traffic.time < departureTime(train)))
        return;
    goOn(duty);
    if (!isLast) {
        tell(Tr::tr("Ready to leave for %1.").arg(train.call()->station->title));
        chooseDirection(traffic, index);
        return;
    }
    traffic.interlocking.releaseAll(index);
    if (isStudents)
        board.finish(Outcome::Ended);
}

} // namespace ww::rail
