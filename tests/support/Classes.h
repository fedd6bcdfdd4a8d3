#pragma once

#include "classroom/Attendance.h"
#include "classroom/Server.h"

#include <QTemporaryDir>

namespace ww::test {

/// A class on the loopback address, with its own folder and certificate.
struct HostedClass {
    explicit HostedClass(const Document& document, const classroom::Lesson& lesson = {}, bool isTimed = true);

    [[nodiscard]] classroom::Classroom& room() const { return server->classroom(); }
    [[nodiscard]] classroom::Link link() const { return server->links().first(); }
    [[nodiscard]] Simulation& simulation(int group = 1) const { return room().worldOf(group)->simulation(); }
    [[nodiscard]] const classroom::Member& member(const QString& name) const;
    /// A value on a world's blackboard, by its object's id.
    [[nodiscard]] double value(const QString& id, const QString& name, int group = 1) const;
    /// Throws if it is refused.
    void order(const QString& name, double value = 0.0, const QString& who = {}, const QString& target = {}) const;
    /// Ends it, and starts it again from its folder.
    void resume();

    QTemporaryDir home;
    classroom::Hosting hosting;
    std::unique_ptr<classroom::Server> server;
};

/// A client that keeps what it is told, as a browser does.
struct Pupil {
    Pupil(const classroom::Link& link, const QString& name);

    /// These two wait: for the first snapshot of a place or a refusal, and until a request is in a snapshot or denied.
    void settle() const;
    void act(const classroom::Request& request);

    classroom::Client client;
    QJsonObject place;
    QJsonObject state;
    QJsonObject roster;
    QJsonObject offers;
    QStringList events;
    QStringList denials;
    QString refusal; ///< Its reason.
    Problem problem;
    classroom::Things things;
    int places = 0;
    bool readsThings = true;

private:
    void read(const classroom::Packet& packet);
};

/// A network between clients and a class, which is slow both ways and can be cut.
class SlowLine final : public QTcpServer
{
public:
    SlowLine(const classroom::Link& target, int millisecondsEachWay);

    [[nodiscard]] const classroom::Link& link() const { return m_link; }
    /// Drops every connection. While it is down, no new one gets through.
    void setDown(bool isDown);

private:
    classroom::Link m_link;
    bool m_isDown = false;
};

/// `count` birds that are always on the move, with a slider `pace` for them.
Document flockOf(int count);

} // namespace ww::test
