#pragma once

#include "classroom/JoinedRun.h"

#include <QTemporaryFile>

namespace ww::classroom {

/// A desk's part in a class: it fetches the scenario, and makes a run for each place that the student is given.
class Attendance final : public QObject
{
    Q_OBJECT

public:
    Attendance(const Registry& registry, const Link& link, const QString& name);

    /// The run that placed() has announced. It is kept up to date for as long as it lives.
    [[nodiscard]] std::unique_ptr<JoinedRun> takeRun() { return std::move(m_newRun); }
    Client& client() { return m_client; }
    [[nodiscard]] const QJsonObject& place() const { return m_place; }

Q_SIGNALS:
    void progressed(double fraction);
    void placed();
    /// How the class stands, for the student. An empty text takes back the last that stays.
    void noticed(const QString& text, bool stays);
    void ended(const ww::Problem& problem);

private:
    void read(const Packet& packet);
    void readPackage(const Packet& piece);
    void readSnapshot(const Packet& snapshot);

    const Registry& m_registry;
    Client m_client;
    QTemporaryFile m_package;
    WorldPtr m_world;
    QJsonObject m_place;
    std::unique_ptr<JoinedRun> m_newRun;
    QPointer<JoinedRun> m_run;
    bool m_saysPaused = false;
    Worker m_worker;
};

} // namespace ww::classroom
