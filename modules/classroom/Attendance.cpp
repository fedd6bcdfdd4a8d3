#include "classroom/Attendance.h"

#include "core/Files.h"
#include "world/Scenarios.h"

namespace ww::classroom {

Attendance::Attendance(const Registry& registry, const Link& link, const QString& name)
    : m_registry(registry)
    , m_client(link, name, Client::Purpose::Replica)
    , m_package(QDir::tempPath() + "/class-XXXXXX.waypack")
{
    connect(&m_client, &Client::received, this, &Attendance::read);
    connect(&m_client, &Client::dropped, this, [this] {
        Q_EMIT noticed(tr("The connection is lost. Your seat is kept, and this desk is trying to get back in."), true);
    });
    connect(&m_client, &Client::ended, this,
            [this](const QString& /*reason*/, const Problem& problem) { Q_EMIT ended(problem); });
}

void Attendance::read(const Packet& packet)
{
    const QString type = packet.head["type"].toString();
    if (type == "welcome" && !m_world && !m_worker.isBusy()) {
        m_client.send({.type = Request::Type::Package, .value = double(m_package.size())});
    } else if (type == "package") {
        readPackage(packet);
    } else if (type == "place") {
        m_place = packet.head;
        m_run.clear();
    } else if (type == "snapshot" && m_world) {
        readSnapshot(packet);
    } else if (type == "denied") {
        Q_EMIT noticed(packet.head["text"].toString(), false);
    }
}

void Attendance::readPackage(const Packet& piece)
{
    if (!(m_package.isOpen() || m_package.open()) || m_package.write(piece.body) < 0 || !m_package.flush()) {
        Q_EMIT ended(cannotWrite(m_package.fileName(), m_package.errorString()));
        return;
    }
    const qint64 size = piece.head["size"].toInteger();
    Q_EMIT progressed(double(m_package.size()) / double(size + 1));
    if (m_package.size() < size && !piece.body.isEmpty()) {
        m_client.send({.type = Request::Type::Package, .value = double(m_package.size())});
        return;
    }
    m_worker.submit([this, path = m_package.fileName()](const Job& job) {
        job.deliver([this, world = openWorld(m_registry, path, job)] {
            if (!world) {
                Q_EMIT ended(world.problem());
                return;
            }
            m_world = *world;
            m_client.send({Request::Type::Resync});
        });
    });
}

void Attendance::readSnapshot(const Packet& snapshot)
{
    const bool isFirst = !m_run && snapshot.head["whole"].toBool();
    if (isFirst) {
        m_newRun = std::make_unique<JoinedRun>(m_world, m_client, m_place);
        m_run = m_newRun.get();
    }
    if (!m_run)
        return;
    m_run->take(snapshot);
    if (isFirst) {
        Q_EMIT placed();
        m_client.send({Request::Type::Ready});
    }
    // Otherwise it is only waiting for this desk.
    const bool isHeldUp = !isFirst || m_place.value("paused").toBool();
    const int pace = snapshot.head["pace"].toInt(-1);
    if (pace < 0 || (pace == 0 && !isHeldUp))
        return;
    if (std::exchange(m_saysPaused, pace == 0) || pace == 0)
        Q_EMIT noticed(pace == 0 ? tr("Waiting for the instructor. Escape opens the menu, which has the briefing.")
                                 : QString(),
                       true);
}

} // namespace ww::classroom
