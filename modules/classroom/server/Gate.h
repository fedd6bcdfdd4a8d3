#pragma once

#include <QPointer>
#include <QSslSocket>
#include <QTcpServer>
#include <QUrlQuery>
#include <QWebSocketServer>

#include <functional>

namespace ww::classroom {

/// The one TLS port, which answers GET and HEAD, and hands on WebSockets.
///
/// Qt 6.4's HTTP server has no limit on a request's size or time, nor on connections, and a class needs all three.
class Gate final : public QTcpServer
{
    Q_OBJECT

public:
    static constexpr int mostFromOneAddress = 300;
    static constexpr int mostConnections = 800;

    struct Question {
        QString path; ///< Without its first slash.
        QUrlQuery query;
        QString key; ///< The bearer's.
    };
    struct Answer {
        int status = 404;
        QByteArray type = "text/plain";
        QByteArray body;
        bool isDeflated = false;
    };
    /// Call it once, on the gate's thread. The asker may be gone by then.
    using Reply = std::function<void(const Answer&)>;
    /// How far other machines have come, which tells what is in their way.
    struct Reach {
        int connections = 0;
        int encrypted = 0;
        int sockets = 0;
    };

    Gate(const QSslConfiguration& tls, std::function<void(const Question&, const Reply&)> site);
    ~Gate() override;

    [[nodiscard]] const Reach& reach() const { return m_reach; }

Q_SIGNALS:
    /// The receiver owns it. The TLS socket is its child.
    void socketOpened(QWebSocket* socket);

protected:
    void incomingConnection(qintptr handle) override;

private:
    class Visit;

    /// Closes the oldest connections that have not become WebSockets. False if that is not enough.
    bool makeRoomFor(const QHostAddress& address);

    QSslConfiguration m_tls;
    std::function<void(const Question&, const Reply&)> m_site;
    QWebSocketServer m_upgrader;
    QList<QPointer<QSslSocket>> m_sockets; ///< Oldest first.
    Reach m_reach;
};

} // namespace ww::classroom
