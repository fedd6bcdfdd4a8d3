#pragma once

#include "classroom/Link.h"
#include "classroom/Protocol.h"

#include <QTimer>
#include <QWebSocket>

namespace ww::classroom {

/// One connection to a class. If that drops, it joins again by itself, as the same student.
class Client final : public QObject
{
    Q_OBJECT

public:
    enum class Purpose { Things, Replica, Probe };

    /// It says nothing to a server whose certificate is not the link's.
    Client(Link link, QString name, Purpose purpose);
    ~Client() override;

    /// Gives it its number, which it returns. While there is no connection, it is dropped.
    quint32 send(Request request);
    [[nodiscard]] bool isJoined() const { return m_isJoined; }
    /// In seconds.
    [[nodiscard]] double roundTrip() const { return m_roundTrip; }
    [[nodiscard]] qint64 bytesReceived() const { return m_bytes; }

Q_SIGNALS:
    void received(const ww::classroom::Packet& packet);
    /// It goes on trying.
    void dropped();
    /// It has given up. `reason` is the server's, or else `network` or `certificate`.
    void ended(const QString& reason, const ww::Problem& problem);

private:
    void open();
    void sayHello();
    void read(const QByteArray& bytes);
    void lose();
    void end(const QString& reason, const Problem& problem);

    Link m_link;
    QString m_name;
    Purpose m_purpose;
    QString m_key;
    std::unique_ptr<QWebSocket, QScopedPointerDeleteLater> m_socket;
    QTimer m_patience;
    quint32 m_seq = 0;
    double m_roundTrip = 0.0;
    qint64 m_bytes = 0;
    bool m_isJoined = false;
};

} // namespace ww::classroom
