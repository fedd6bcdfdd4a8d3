#include "classroom/JoinedRun.h"

namespace ww::classroom {

JoinedRun::JoinedRun(WorldPtr world, Client& client, const QJsonObject& place)
    : Run(std::move(world),
          {place["exercise"].toString(), place["seed"].toString().toULongLong(), place["name"].toString()})
    , m_client(&client)
    , m_confirmed(this->world()->simulate(m_recording.setup.seed, m_recording.setup.exercise))
{
    if (const int index = place["seat"]["index"].toInt(-1); index >= 0 && index < simulation().seats().size())
        m_seat = index;
    for (const QJsonValue handle : place["handles"].toArray()) {
        if (handle["allowed"].toBool())
            m_handles << handle["id"].toString();
    }
    // All that is done in the student's seat comes from the server, whoever does it.
    if (const std::optional<int> student = simulation().studentSeat()) {
        simulation().setDriver(*student, std::nullopt);
        m_confirmed->setDriver(*student, std::nullopt);
    }
}

void JoinedRun::take(const Packet& snapshot)
{
    constexpr Tick slack = 3;
    constexpr Tick longestLead = ticksPerSecond;
    const QJsonObject& head = snapshot.head;
    m_serverTick = head["tick"].toInteger(m_serverTick);
    m_pace = head["pace"].toInt(m_pace);
    const bool isWhole = head["whole"].toBool();
    if (isWhole)
        m_confirmed->restore(inflated(snapshot.body));
    for (const Command& command : isWhole ? QList<Command>() : unpackCommands(snapshot.body))
        m_confirmed->submit(command);
    while (m_confirmed->board().tick() < m_serverTick && !m_confirmed->isOver())
        m_confirmed->step();
    if (head.contains("hash") && head["hash"] != m_confirmed->stateHash() && m_client) {
        ++m_resyncs;
        m_client->send({Request::Type::Resync});
    }
    const qsizetype confirmed =
        m_unconfirmed.removeIf([ack = head["ack"].toInteger()](const Unconfirmed& each) { return each.seq <= ack; });

    const Tick lead =
        m_confirmed->isOver() || !m_client ? 0 : std::min((toTicks(m_client->roundTrip()) + 1) * m_pace, longestLead);
    const bool isInStep =
        tick() >= m_serverTick && std::abs(tick() - m_serverTick - lead) <= (lead > 0 ? slack * m_pace : 0);
    if (!isInStep || confirmed > 0 || !snapshot.body.isEmpty())
        predictAgain(isInStep ? tick() : m_serverTick + lead);
}

void JoinedRun::predictAgain(Tick shownTick)
{
    // More than this is no error of the prediction, and is not eased.
    const auto eased = [](const Vec3& offset) { return glm::length(offset) < 30.0 ? offset : Vec3(0.0); };
    const Scene before = scene(0.0);
    const Vec3 eye = viewpoint(0.0).eye.position;
    simulation().restore(m_confirmed->save());
    for (const Unconfirmed& each : std::as_const(m_unconfirmed)) {
        for (const Command& command : each.commands)
            simulation().submit(command);
    }
    while (tick() < shownTick && !simulation().isOver())
        simulation().step();

    const Scene after = Run::scene(0.0);
    m_offsets.assign(after.instances.size() == before.instances.size() ? after.instances.size() : 0, Vec3(0.0));
    for (std::size_t index = 0; index < m_offsets.size(); ++index)
        m_offsets[index] = eased(before.instances[index].pose.position - after.instances[index].pose.position);
    m_eyeOffset = m_offsets.empty() ? Vec3(0.0) : eased(eye - Run::viewpoint(0.0).eye.position);
}

void JoinedRun::ask(const Request& request, const QList<Command>& commands)
{
    if (!m_client || !m_client->isJoined())
        return;
    m_unconfirmed.append({m_client->send(request), commands});
    for (const Command& command : commands)
        simulation().submit(command);
}

void JoinedRun::work(const QString& control, double value)
{
    using enum Request::Type;
    if (const qsizetype part = QStringList{hand::aimX, hand::aimY, hand::aimAgent}.indexOf(control); part >= 0) {
        m_aim[int(part)] = value;
    } else if (control == Director::answerControl) {
        ask({.type = Answer, .value = value}, {});
    } else if (m_seat) {
        ask({.type = Control, .name = control, .value = value}, {seatCommand(simulation(), *m_seat, control, value)});
    } else if (world()->document().find(control)) {
        // The server says why, if the role may not.
        ask({.type = Use,
             .name = control,
             .value = value,
             .at = world()->surface().toWorld({m_aim, 0.0}),
             .serial = quint32(m_aim.z)},
            m_handles.contains(control) ? aimedCommands(simulation(), m_aim, quint32(m_aim.z), control, value)
                                        : QList<Command>());
    }
}

std::optional<double> JoinedRun::awaited(const QString& control) const
{
    std::optional<double> last;
    for (const Unconfirmed& each : m_unconfirmed) {
        for (const Command& command : each.commands) {
            if (command.control == control)
                last = command.value;
        }
    }
    return last;
}

void JoinedRun::step()
{
    constexpr double kept = 0.88;
    // Without news for long, it waits rather than run off on its own.
    for (int step = 0; step < m_pace && tick() < m_serverTick + Tick(2) * ticksPerSecond; ++step)
        simulation().step();
    for (Vec3& offset : m_offsets)
        offset *= kept;
    m_eyeOffset *= kept;
    m_isOver = m_confirmed->isOver();
    if (m_isOver) {
        m_recording.summary = RunSummary::of(*m_confirmed);
        m_recording.events = m_confirmed->board().events();
    }
}

Scene JoinedRun::scene(double ahead) const
{
    Scene shown = Run::scene(m_pace == 1 ? ahead : 0.0);
    for (std::size_t index = 0; shown.instances.size() == m_offsets.size() && index < m_offsets.size(); ++index)
        shown.instances[index].pose.position += m_offsets[index];
    return shown;
}

Viewpoint JoinedRun::viewpoint(double ahead) const
{
    Viewpoint shown = Run::viewpoint(m_pace == 1 ? ahead : 0.0);
    shown.eye.position += m_eyeOffset;
    shown.body.position += m_eyeOffset;
    return shown;
}

} // namespace ww::classroom
