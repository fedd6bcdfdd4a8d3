#include "sim/Simulation.h"

#include "sim/Playground.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace ww {

Playground::~Playground() = default;

void Simulation::add(std::unique_ptr<System> system)
{
    for (const Seat& seat : system->seats()) {
        m_seats << seat;
        m_places.push_back({system.get(), system->makeDriver(seat.target, DriverStyle::Careful)});
    }
    m_systems.push_back(std::move(system));
    m_board.setOdometer(m_board.find(student(), "distance"));
}

std::optional<int> Simulation::studentSeat() const
{
    if (m_seats.isEmpty())
        return std::nullopt;
    const auto marked = std::ranges::find_if(m_seats, &Seat::isStudents);
    return marked == m_seats.end() ? 0 : static_cast<int>(marked - m_seats.begin());
}

void Simulation::setDriver(int seat, std::optional<DriverStyle> style)
{
    SeatPlace& place = m_places.at(seat);
    place.driver = style ? place.system->makeDriver(m_seats[seat].target, *style) : nullptr;
    place.style = style.value_or(DriverStyle::Careful);
}

void Simulation::submit(const Command& command)
{
    const bool isOwn =
        command.seat >= 0 && command.seat < m_seats.size() && m_seats[command.seat].target == command.target;
    if ((isOwn || command.seat == Command::instructor) && std::isfinite(command.value))
        m_waiting.emplace(std::pair(std::max(command.tick, m_board.tick()), command.seat), command);
}

void Simulation::perform(const Command& command)
{
    if (command.seat == Command::instructor && command.control == Command::manual) {
        if (const auto seat = std::ranges::find(m_seats, command.target, &Seat::target); seat != m_seats.end())
            m_places[seat - m_seats.begin()].isManual = command.value > 0.0;
    }
    for (const auto& system : m_systems)
        system->apply(command);
}

void Simulation::setControl(int seat, const QString& control, double value)
{
    submit({m_board.tick(), seat, m_seats.at(seat).target, control, value});
}

void Simulation::step()
{
    if (isOver())
        return;
    for (int seat = 0; seat < m_seats.size(); ++seat) {
        const SeatPlace& place = m_places[seat];
        if (!hasDriver(seat))
            continue;
        const Driver::SetControl set = [this, seat](const QString& control, double value) {
            setControl(seat, control, value);
        };
        place.driver->drive(m_board, set);
        for (const auto& system : m_systems)
            system->assist(m_seats.at(seat).target, place.style, set);
    }
    while (!m_waiting.empty() && m_waiting.begin()->first.first <= m_board.tick()) {
        Command command = m_waiting.extract(m_waiting.begin()).mapped();
        command.tick = m_board.tick();
        perform(command);
        if (m_observer)
            m_observer(command);
    }
    m_board.advance();
    for (const auto& system : m_systems) {
        if (m_board.tick() % system->period() == 0)
            system->step(m_board);
    }
}

QByteArray Simulation::state(bool isWhole) const
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << m_seed;
    m_board.save(out, isWhole);
    for (const auto& system : m_systems) {
        system->save(out);
        if (isWhole)
            system->saveHistory(out);
    }
    for (qint32 seat = 0; seat < m_seats.size(); ++seat) {
        if (m_places[seat].isManual)
            out << seat;
    }
    return bytes;
}

void Simulation::restore(const QByteArray& saved)
{
    QDataStream in(saved);
    in.setVersion(QDataStream::Qt_6_0);
    in >> m_seed;
    m_board.restore(in);
    for (const auto& system : m_systems) {
        system->restore(in);
        system->restoreHistory(in);
    }
    for (SeatPlace& place : m_places)
        place.isManual = false;
    for (qint32 seat = 0;
         !in.atEnd() && (in >> seat).status() == QDataStream::Ok && seat >= 0 && seat < m_seats.size();)
        m_places[seat].isManual = true;
    m_waiting.clear();
}

QString Simulation::stateHash() const
{
    return QCryptographicHash::hash(state(false), QCryptographicHash::Sha256).left(16).toHex();
}

void Simulation::thinHistory()
{
    for (const auto& system : m_systems)
        system->thinHistory();
}

Scene Simulation::describe(double ahead) const
{
    Scene scene{.seconds = toSeconds(m_board.tick()) + ahead, .weather = m_board.weather()};
    for (const auto& system : m_systems)
        system->describe(scene, m_board, ahead);
    return scene;
}

double Simulation::secondsUntil(const QString& pathId, Range part) const
{
    double least = infinity;
    for (const auto& system : m_systems)
        least = std::min(least, system->secondsUntil(pathId, part));
    return least;
}

QList<Sheet> Simulation::results() const
{
    const std::optional<int> seat = studentSeat();
    return seat ? m_places[*seat].system->results() : QList<Sheet>();
}

QString Simulation::account() const
{
    const std::optional<int> seat = studentSeat();
    return seat ? m_places[*seat].system->account() : QString();
}

std::optional<QByteArray> Simulation::logAsCsv() const
{
    const std::optional<int> seat = studentSeat();
    return seat ? m_places[*seat].system->logAsCsv() : std::nullopt;
}

Viewpoint Simulation::viewpoint(int seat, double ahead) const
{
    return m_places.at(seat).system->viewpoint(m_seats[seat].target, ahead);
}

} // namespace ww
