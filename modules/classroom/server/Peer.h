#pragma once

#include "classroom/Protocol.h"

#include <QElapsedTimer>
#include <QObject>

class QWebSocket;

namespace ww::classroom {

struct Member;
class SharedWorld;

/// One WebSocket. It is closed if it sends too much, too fast or nothing, or takes nothing that it is sent.
class Peer final : public QObject
{
    Q_OBJECT

public:
    /// What it has been shown, so that it is sent only what changes.
    struct Feed {
        SharedWorld* world = nullptr;
        const Member* through = nullptr; ///< Whose view it has, if anybody's.
        bool needsWhole = true;
        /// It is no QJsonObject, because that keeps the bytes of every text that has been replaced in it.
        QHash<QString, QJsonValue> shown;
    };

    /// It takes the socket.
    Peer(QWebSocket& socket, QObject* parent);

    Member* member = nullptr;
    bool isInstructor = false;
    bool isReplica = false; ///< It simulates the world itself, and is sent commands in place of things.
    Feed feed;
    quint32 lastSeq = 0; ///< Of the last request that has been given to the simulation.
    quint32 ackedSeq = 0;

    [[nodiscard]] bool hasJoined() const { return member || isInstructor; }
    /// Behind a proxy, that is the one which the proxy names.
    [[nodiscard]] QString address(bool isProxied) const;
    /// Whether it has yet to confirm so many snapshots that more would only make it later.
    [[nodiscard]] bool isBehind() const;

    void send(const Packet& packet);
    /// The same, counted towards isBehind().
    void sendFrame(Packet packet);
    /// Says why, and closes. `reason` is for programs.
    void refuse(const QString& reason, const Problem& problem);
    /// Call it every second or so.
    void checkForSilence();

Q_SIGNALS:
    void requested(const ww::classroom::Request& request);
    /// Once, and never from within another call. It deletes itself afterwards.
    void closed();

private:
    void read(const QByteArray& bytes);
    void close();

    QWebSocket& m_socket;
    QElapsedTimer m_sinceHeard;
    double m_allowance = 2.0 * limits::messagesPerSecond;
    qint64 m_frames = 0;
    qint64 m_confirmed = 0;
    bool m_isClosed = false;
};

} // namespace ww::classroom
