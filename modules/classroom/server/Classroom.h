#pragma once

#include "classroom/server/Sights.h"
#include "classroom/server/Telling.h"
#include "core/Format.h"

#include <QDir>
#include <QTimer>

#include <list>

namespace ww::classroom {

/// How a class is run.
struct Lesson {
    QString exercise;  ///< Its id; empty for none.
    int groupSize = 0; ///< How many share a world. With 0, all do.
    int pace = 1;
    bool isPaused = false;
};

[[nodiscard]] const Format<QJsonObject>& classFormat();

/// The students, their worlds and the one clock. It decides all that happens, and knows nothing of ports or pages.
/// Joining is in Joining.cpp, the instructor's side in Orders.cpp, and its folder in Keeping.cpp.
class Classroom final : public QObject
{
    Q_OBJECT

public:
    static constexpr auto fileName = "class.json";
    static constexpr auto packageName = "scenario.waypack";
    static constexpr int snapshotsPerSecond = 20;

    Classroom(const Registry& registry, WorldPtr world, const QString& folder, Lesson lesson);
    /// Saves it.
    ~Classroom() override;

    /// Call one of these first. The folder gets the scenario's package, the recordings and the list of students.
    Status begin();
    /// It comes back paused, with the same code.
    Status resume();
    Status save();
    /// The one that a saved class had, which its links name; 0 if there is none.
    [[nodiscard]] static quint16 portIn(const QString& folder);

    /// Makes it follow real time. Without this, it goes on only by pulse().
    void startClock();
    /// One fiftieth of a second.
    void pulse();
    /// It takes the socket.
    void greet(QWebSocket& socket);

    [[nodiscard]] const QString& code() const { return m_code; }
    [[nodiscard]] const QString& secret() const { return m_secret; }
    [[nodiscard]] bool admits(const QString& key) const;
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] const std::list<Member>& members() const { return m_members; }
    /// Null if nobody is in that group.
    [[nodiscard]] SharedWorld* worldOf(int group) const;
    [[nodiscard]] int wrongCodes() const { return m_wrongCodes; }
    Sights& sights() { return m_sights; }
    /// Carries out an instructor's order. Without a peer, nobody can be made to look anywhere.
    Status order(const Request& request, Peer* from = nullptr);

    quint16 port = 0;
    bool isProxied = false;
    /// What the instructor's console shows of how to join.
    std::function<QJsonObject()> invitation = [] { return QJsonObject(); };

Q_SIGNALS:
    /// Somebody has come or gone, or it has been paused.
    void changed();

private:
    void followClock();
    void tidyUp();
    void take(Peer& peer, const Request& request);
    void act(Peer& peer, const Request& request);
    void sendPackage(Peer& peer, qint64 offset) const;

    void join(Peer& peer, const Request& hello);
    [[nodiscard]] bool isLockedOut(const Peer& peer) const;
    Result<Member*> memberFor(const Request& hello);
    [[nodiscard]] int groupWithRoom() const;
    void part(Peer& peer);
    /// Puts them into their group's world, which is made if need be.
    void seat(Member& member);
    void unseat(Member& member);
    void show(Peer& peer, SharedWorld* world, const Member* through);
    /// Tells all who have this member's view what their place is now.
    void showPlaceOf(const Member& member);

    [[nodiscard]] QJsonObject roster() const;
    [[nodiscard]] QJsonObject offers() const;
    void setPaused(bool isPaused);
    /// That of a group or, with 0, all.
    void restart(int group, bool regroups = false);
    Status orderFor(Member& member, const Request& request);
    Status orderForAll(const Request& request);
    Status cause(const Request& request, const Member* member);

    SharedWorld& open(int group, const Recording* earlier = nullptr);
    /// Closes its recording, and notes its result for those in it.
    void conclude(SharedWorld& world);
    void closeWorld(int group);
    [[nodiscard]] QStringList finishedRecordings() const;

    const Registry& m_registry;
    WorldPtr m_world;
    QDir m_folder;
    Lesson m_lesson;
    QList<ClassRole> m_roles;
    QString m_code;
    QString m_secret;
    Sights m_sights;
    std::list<Member> m_members;
    QStringList m_removed; ///< Names, in folded case.
    std::map<int, std::unique_ptr<SharedWorld>> m_worlds;
    QList<Peer*> m_peers;
    QHash<QString, int> m_recentWrongCodes; ///< By address.
    int m_wrongCodes = 0;
    Status m_keeping;
    bool m_isKept = false;
    QByteArray m_saved;
    qint64 m_pulses = 0;
    QElapsedTimer m_time;
    qint64 m_timedPulses = 0;
    QTimer m_timer;
};

} // namespace ww::classroom
