#include "rail/running/RailSystem.h"

#include "rail/running/Dispatcher.h"
#include "rail/running/Motion.h"
#include "rail/running/Outlook.h"
#include "rail/running/Readings.h"
#include "rail/running/Supervisor.h"
#include "rail/running/Timetable.h"
#include "rail/running/TrafficScene.h"
#include "rail/running/TrainDriver.h"
#include "rail/running/Yard.h"
#include "sim/Saving.h"

namespace ww::rail {
namespace {

/// The interlocking, the timetable and the protection need not look as often as trains move.
constexpr int ticksBetweenThoughts = 10;

} // namespace

RailSystem::RailSystem(RailwayPtr railway, GroundPtr ground, Blackboard& board, const Casting& casting)
    : m_railway(std::move(railway))
    , m_ground(std::move(ground))
    , m_board(board)
{
    for (const TrainSpec& spec : m_railway->trains) {
        const auto index = static_cast<int>(m_traffic.trains.size());
        Train& train = m_traffic.trains.emplace_back(Train{.spec = &spec});
        if (casting.absent.contains(spec.object.id()))
            continue;
        train.footprint = spec.start;
        if (spec.hasCab() && spec.object.id() == casting.student)
            m_traffic.student = index;
        for (const Vehicle* vehicle : spec.vehicles) {
            if (train.cab == none && vehicle->hasCab())
                train.cab = static_cast<int>(train.cars.size());
            train.cars.push_back({vehicle, m_railway->indexOf(*vehicle), index});
        }
        train.weigh();
        m_trainIndices.insert(spec.object.id(), index);
    }
    if (!casting.student.isEmpty() && !m_trainIndices.contains(casting.student)) {
        m_traffic.student = none;
    } else if (m_traffic.student != none && !m_traffic.trains[m_traffic.student].isDriven()) {
        const auto driven = std::ranges::find_if(m_traffic.trains, &Train::isDriven);
        m_traffic.student =
            driven == m_traffic.trains.end() ? none : static_cast<int>(driven - m_traffic.trains.begin());
    }
    m_publishOften = declareMotion(m_traffic, board);
    m_publishSeldom = declareSignalling(m_traffic, board);
    for (const Signal& signal : m_railway->signalList) {
        const Field<SignalFault> field = types().signal.fault;
        if (const SignalFault fault = signal.object.get(field); fault != SignalFault::None)
            board.note(
                Event::Kind::Note, signal.object.id(),
                Tr::tr("“%1” is out of order: %2")
                    .arg(signal.object.title(), types().signal.property(field.index).choices.at(int(fault)).label));
    }
    m_traffic.interlocking.detect();
    for (int train = 0; train < std::ssize(m_traffic.trains); ++train) {
        if (m_traffic.trains[train].isDriven())
            startProtection(m_traffic, train);
    }
    think(0.0);
    m_publishOften();
}

void RailSystem::apply(const Command& command)
{
    const int index = m_trainIndices.value(command.target, none);
    const bool isInstructors = command.seat == Command::instructor;
    if (index == none || !m_traffic.trains[index].isDriven()) {
        if (isInstructors)
            obeyInstructor(m_traffic, command, m_board);
    } else if (Train& train = m_traffic.trains[index]; isInstructors && command.control == control::hold) {
        train.duty.order = command.value > 0.0 ? Duty::Order::Wait : Duty::Order::Go;
    } else if (isInstructors && command.control == control::fault) {
        train.hasLostTraction = command.value > 0.0;
    } else {
        workCab(index, command.control, command.value);
    }
}

void RailSystem::workCab(int index, const QString& control, double value)
{
    Train& train = m_traffic.trains[index];
    Levers& levers = train.levers;
    const auto notch = [value](double low, double high) {
        return static_cast<int>(std::lround(std::clamp(value, low, high)));
    };

    train.protection.idleSeconds = 0.0;
    if (control == control::power)
        levers.power = std::clamp(value, 0.0, 1.0);
    else if (control == control::dynamic)
        levers.dynamic = std::clamp(value, 0.0, 1.0);
    else if (control == control::brake)
        levers.brake = notch(0, AirBrake::emergency);
    else if (control == control::reverser)
        levers.reverser = notch(-1, 1);
    else if (control == control::horn)
        levers.horn = value > 0.0;
    else if (control == control::turn || control == control::walk)
        (control == control::turn ? train.walker.turning : train.walker.pace) =
            train.walker.isOut ? std::clamp(value, -1.0, 1.0) : 0.0;
    else if (value > 0.0)
        press(index, control, value);
}

void RailSystem::press(int index, const QString& control, double value)
{
    Train& train = m_traffic.trains[index];
    const int count = static_cast<int>(train.cars.size());
    const int some = static_cast<int>(std::min<double>(value, count));
    if (control == control::doors)
        train.levers.doorsOpen = !train.levers.doorsOpen && train.isStanding() && train.consist.hasDoors;
    else if (control == control::lights)
        train.levers.lightsOn = !train.levers.lightsOn;
    else if (control == control::call)
        callDispatcher(m_traffic, index, m_board);
    else if (control == control::overrideStop)
        overrideProtection(m_traffic, index);
    else if (control == control::changeEnds)
        changeEnds(m_traffic, index);
    else if (control == control::leave)
        leaveOrBoard(m_traffic, index, m_board);
    else if (control == control::use)
        doChore(m_traffic, index, m_board);
    else if (control == control::couple)
        couple(m_traffic, index);
    else if (control == control::uncouple)
        uncouple(m_traffic, index, train.cab < count - some ? count - some : some);
    else if (const auto wrong = control == control::throwAhead && train.isStanding() ? wrongHandSwitch(m_traffic, index)
                                                                                     : std::nullopt)
        m_traffic.interlocking.throwSwitch(wrong->first, true, wrong->second);
}

void RailSystem::step(Blackboard& board)
{
    m_traffic.time = toSeconds(board.tick());
    bool hasPassedNode = false;
    for (int index = 0; index < std::ssize(m_traffic.trains); ++index) {
        Train& train = m_traffic.trains[index];
        hasPassedNode = (!train.cars.empty() && moveTrain(m_traffic, index, board)) || hasPassedNode;
        if (train.walker.isOut)
            train.walker = walked(train.walker, tickSeconds);
    }
    if (board.tick() % ticksBetweenThoughts == 0) {
        think(ticksBetweenThoughts * tickSeconds);
    } else if (hasPassedNode) {
        m_traffic.interlocking.detect();
        m_traffic.signalling.update();
        m_publishSeldom();
    }
    m_publishOften();
}

void RailSystem::think(double seconds)
{
    const auto forEachDriven = [this](const auto& act) {
        for (int train = 0; train < std::ssize(m_railway->trains); ++train) {
            if (m_traffic.trains[train].isDriven())
                act(train);
        }
    };
    // In the order of Weather.
    constexpr std::array adhesions{0.33, 0.33, 0.25, 0.2, 0.15};
    for (Train& train : m_traffic.trains)
        train.adhesion = adhesions.at(static_cast<std::size_t>(m_board.weather()));
    m_traffic.interlocking.detect();
    m_traffic.signalling.fireTriggers(m_traffic.time);
    forEachDriven([&](int train) {
        followTimetable(m_traffic, train, m_board);
        setRoutesFor(m_traffic, train);
    });
    m_traffic.signalling.update();
    forEachDriven([&](int train) {
        answerCall(m_traffic, train, m_board);
        supervise(m_traffic, train, seconds, m_board);
    });
    m_publishSeldom();
}

void RailSystem::save(QDataStream& out) const
{
    Archive<false>{out}(m_traffic);
}

void RailSystem::restore(QDataStream& in)
{
    Archive<true>{in}(m_traffic);
    for (Train& train : m_traffic.trains) {
        for (Car& car : train.cars)
            car.vehicle = &m_railway->vehicle(car.kind);
        train.weigh();
    }
    m_traffic.interlocking.reindex();
}

void RailSystem::describe(Scene& scene, const Blackboard& /*board*/, double ahead) const
{
    describeTraffic(m_traffic, ahead, scene);
}

double RailSystem::secondsUntil(const QString& pathId, Range part) const
{
    double least = infinity;
    for (int train = 0; train < std::ssize(m_traffic.trains); ++train)
        least = std::min(least, secondsToReach(m_traffic, train, pathId, part));
    return least;
}

QList<Seat> RailSystem::seats() const
{
    QList<Seat> all;
    for (int index = 0; index < std::ssize(m_railway->trains); ++index) {
        if (const Object& object = m_railway->trains[index].object; m_traffic.trains[index].isDriven())
            all << Seat{object.id(), trainRole, object.title(), index == m_traffic.student};
    }
    return all;
}

Viewpoint RailSystem::viewpoint(const QString& target, double ahead) const
{
    return viewpointOf(m_traffic, m_trainIndices.value(target), *m_ground, ahead);
}

QVariantMap RailSystem::readings(const QString& target) const
{
    return readingsOf(m_traffic, m_trainIndices.value(target));
}

std::unique_ptr<Driver> RailSystem::makeDriver(const QString& target, DriverStyle style) const
{
    return std::make_unique<TrainDriver>(m_traffic, m_trainIndices.value(target), style);
}

} // namespace ww::rail
