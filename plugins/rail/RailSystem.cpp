#include "rail/RailSystem.h"

#include "rail/SignalModel.h"
#include "rail/TrainDriver.h"
#include "rail/TrainModel.h"

namespace ww::rail {
namespace {

/// A train's front, a moment after the last tick.
Site frontAfter(const Train& train, double seconds)
{
    Site front = train.front;
    front.distance += front.sign * train.speed * seconds;
    return front;
}

/// A car rests on its two ends, so it cuts across a curve.
Pose carPose(const Railway& railway, const Site& front, int car)
{
    const Pose head = railway.frame(front, car * TrainType::carLength);
    const Vec3 tail = railway.frame(front, (car + 1) * TrainType::carLength).position;
    return Pose::facing((head.position + tail) / 2.0, head.position - tail, head.up());
}

} // namespace

RailSystem::RailSystem(RailwayPtr railway, Blackboard& board)
    : m_railway(std::move(railway))
    , m_trains(m_railway->trains.begin(), m_railway->trains.end())
    , m_conduct(m_trains.size())
    , m_signalling(*m_railway)
{
    m_signalling.update(m_trains, 0.0);
    declareValues(board);
    publish(board);
}

void RailSystem::apply(const Command& command)
{
    if (const std::size_t index = indexOf(command.target); index < m_trains.size())
        m_trains[index].setControl(command.control, command.value);
}

void RailSystem::step(Blackboard& board)
{
    for (std::size_t i = 0; i < m_trains.size(); ++i) {
        const Site before = m_trains[i].front;
        m_trains[i].step(*m_railway, tickSeconds);
        stopAtBuffers(m_trains[i], board);
        m_conduct[i].observe(m_trains[i], before, *m_railway, m_signalling, board);
    }
    m_signalling.update(m_trains, toSeconds(board.tick()));
    judgeEnd(board);
    publish(board);
}

void RailSystem::stopAtBuffers(Train& train, Blackboard& board) const
{
    constexpr double harmlessSpeed = 5.0 / 3.6;
    const double length = m_railway->tracks[train.front.track].path->length();
    const double overrun = std::max(train.span().high - length, 0.0) + std::min(train.span().low, 0.0);
    if (overrun == 0.0)
        return;
    if (const double speed = std::abs(train.speed); speed > harmlessSpeed) {
        board.announce(train.spec->id,
                       Tr::tr("%1 hit the buffer stop at %2.")
                           .arg(train.spec->title, displayText(fromSi(speed, Unit::KmPerHour), Unit::KmPerHour, 0)),
                       "buffer-stop");
        board.finish(Outcome::Failed);
    }
    train.front.distance -= overrun;
    train.travelled = std::max(train.travelled - std::abs(overrun), 0.0);
    train.speed = 0.0;
}

void RailSystem::judgeEnd(Blackboard& board) const
{
    for (auto train = m_trains.begin(); train != m_trains.end(); ++train) {
        if (const auto hit = std::find_if(m_trains.begin(), train, std::bind_front(&Train::touches, &*train));
            hit != train) {
            board.announce(train->spec->id, Tr::tr("%1 and %2 collided.").arg(hit->spec->title, train->spec->title),
                           "collision");
            board.finish(Outcome::Failed);
        }
    }
    if (m_trains.empty() || board.outcome() != Outcome::Running)
        return;
    const auto marked = std::ranges::find_if(m_trains, [](const Train& train) { return train.spec->isStudents; });
    const Train& students = marked == m_trains.end() ? m_trains.front() : *marked;
    if (students.speed == 0.0 && students.travelled > arrivalDistance
        && m_railway->gapToEnd(students.front) < arrivalDistance) {
        board.announce(students.spec->id, Tr::tr("%1 has reached the end of the line.").arg(students.spec->title));
        board.finish(Outcome::Ended);
    }
}

void RailSystem::declareValues(Blackboard& board)
{
    constexpr double pascalsPerBar = 1e5;
    for (std::size_t i = 0; i < m_trains.size(); ++i) {
        const Train& train = m_trains[i];
        const auto value = [&](const QString& name, std::function<double()> read) {
            m_values.emplace_back(board.declare(train.spec->id, name), std::move(read));
        };
        value("position", [&train] { return train.front.distance; });
        value("distance", [&train] { return train.travelled; });
        value("speed", [&train] { return train.speed; });
        value("speed_limit", [this, i] { return speedLimit(i); });
        value(control::power, [&train] { return train.power; });
        value(control::brake, [&train] { return train.brakeNotch; });
        value(control::reverser, [&train] { return train.reverser; });
        value("cutout", [&train] { return static_cast<int>(train.cutout()); });
        value("pipe_pressure", [&train] { return train.brake.pipe * pascalsPerBar; });
        value("cylinder_pressure", [&train] { return train.brake.cylinder * pascalsPerBar; });
        value("to_signal", [this, &train] {
            const std::optional<std::size_t> main = m_railway->mainAhead(train.front);
            return main ? train.front.gapTo(m_railway->signalList[*main].site.distance) : -1.0;
        });
        value("to_end", [this, &train] { return m_railway->gapToEnd(train.front); });
    }
    for (std::size_t i = 0; i < m_railway->signalList.size(); ++i)
        m_values.emplace_back(board.declare(m_railway->signalList[i].id, "aspect"),
                              [this, i] { return static_cast<int>(m_signalling.aspect(i)); });
}

void RailSystem::publish(Blackboard& board) const
{
    for (const auto& [slot, read] : m_values)
        board[slot] = read();
}

void RailSystem::save(QDataStream& out) const
{
    for (const Train& train : m_trains)
        train.save(out);
    for (const Conduct& conduct : m_conduct)
        conduct.save(out);
    m_signalling.save(out);
}

void RailSystem::restore(QDataStream& in)
{
    for (Train& train : m_trains)
        train.restore(in);
    for (Conduct& conduct : m_conduct)
        conduct.restore(in);
    m_signalling.restore(in);
}

void RailSystem::describe(Scene& scene, const Blackboard& board, double ahead) const
{
    for (const Train& train : m_trains) {
        const Site front = frontAfter(train, ahead);
        for (int car = 0; car < train.spec->cars; ++car)
            addCar(scene, train.spec->id, carPose(*m_railway, front, car), car, train.spec->cars);
    }
    for (std::size_t i = 0; i < m_railway->signalList.size(); ++i) {
        const Signal& signal = m_railway->signalList[i];
        addLamps(scene, signal.kind, mastPose(m_railway->frame(signal.site)), m_signalling.aspect(i),
                 toSeconds(board.tick()));
    }
}

QList<Seat> RailSystem::seats() const
{
    QList<Seat> all;
    for (const TrainSpec& spec : m_railway->trains)
        all << Seat{spec.id, trainRole, spec.title, spec.isStudents};
    return all;
}

Viewpoint RailSystem::viewpoint(const QString& target, double ahead) const
{
    const Pose car = carPose(*m_railway, frontAfter(m_trains.at(indexOf(target)), ahead), 0);
    return {driversEye(car), car.moved({0.0, -4.0, 2.5}), 42.0};
}

std::unique_ptr<Driver> RailSystem::makeDriver(const QString& target, DriverStyle style) const
{
    return std::make_unique<TrainDriver>(*this, indexOf(target), style);
}

std::size_t RailSystem::indexOf(const QString& trainId) const
{
    return std::ranges::find(m_railway->trains, trainId, &TrainSpec::id) - m_railway->trains.begin();
}

} // namespace ww::rail
