#include "classroom/server/Gate.h"

#include <QTimer>
#include <QWebSocket>

namespace ww::classroom {

/// One connection, for as long as it speaks HTTP.
class Gate::Visit final : public QObject
{
public:
    static constexpr int mostHeadBytes = 16 << 10;

    Visit(Gate& gate, QSslSocket& socket, bool isFromElsewhere)
        : QObject(&socket)
        , m_gate(gate)
        , m_socket(socket)
        , m_isFromElsewhere(isFromElsewhere)
    {
        using namespace std::chrono_literals;
        m_patience.setSingleShot(true);
        m_patience.start(10s);
        connect(&m_patience, &QTimer::timeout, this, &Visit::end);
        connect(&socket, &QSslSocket::disconnected, this, &Visit::end);
        connect(&socket, &QSslSocket::readyRead, this, &Visit::read);
        connect(&socket, &QSslSocket::encrypted, this, [this] { m_gate.m_reach.encrypted += int(m_isFromElsewhere); });
        connect(&socket, &QSslSocket::encryptedBytesWritten, this, [this] {
            m_patience.start();
            read();
        });
        socket.setReadBufferSize(qint64(4) * mostHeadBytes);
    }

    void end()
    {
        m_socket.disconnect(this);
        m_socket.abort();
        m_gate.m_sockets.removeOne(&m_socket);
        m_socket.deleteLater();
    }

private:
    void read()
    {
        // One that does not take its answers gets no more of them.
        if (m_isBusy || m_socket.bytesToWrite() + m_socket.encryptedBytesToWrite() > 0)
            return;
        const QByteArray waiting = m_socket.peek(mostHeadBytes);
        const qsizetype length = waiting.indexOf("\r\n\r\n");
        if (length < 0) {
            if (waiting.size() == mostHeadBytes)
                refuse(431);
            return;
        }
        const QList<QByteArray> lines = waiting.left(length).split('\n');
        const QList<QByteArray> words = lines.first().trimmed().split(' ');
        QHash<QByteArray, QByteArray> fields;
        for (const QByteArray& line : lines.mid(1))
            fields.insert(line.left(line.indexOf(':')).toLower(), line.mid(line.indexOf(':') + 1).trimmed());
        if (words.size() != 3 || !words[1].startsWith('/') || fields.value("content-length", "0") != "0"
            || fields.contains("transfer-encoding"))
            return refuse(400);
        if (words[0] != "GET" && words[0] != "HEAD")
            return refuse(405);
        if (fields.value("upgrade").toLower() == "websocket")
            return upgrade();
        m_socket.skip(length + 4);
        m_isBusy = true;
        const QString target = QString::fromLatin1(words[1].mid(1));
        m_gate.m_site({target.section('?', 0, 0), QUrlQuery(target.section('?', 1)),
                       QString::fromLatin1(fields.value("authorization").mid(7))},
                      [self = QPointer(this), hasBody = words[0] == "GET"](const Answer& answer) {
                          if (self)
                              self->send(answer, hasBody);
                      });
    }

    void upgrade()
    {
        m_gate.m_reach.sockets += int(m_isFromElsewhere);
        m_socket.disconnect(this);
        m_patience.stop();
        setParent(nullptr);
        deleteLater();
        m_gate.m_upgrader.handleConnection(&m_socket);
    }

    void refuse(int status)
    {
        send({status}, true);
        m_isBusy = true;
        m_socket.disconnectFromHost();
    }

    void send(const Answer& answer, bool hasBody)
    {
        m_isBusy = false;
        m_socket.write(
            "HTTP/1.1 " + QByteArray::number(answer.status) + (answer.status == 200 ? " OK" : " Refused")
            + "\r\nContent-Type: " + answer.type + "\r\nContent-Length: " + QByteArray::number(answer.body.size())
            + (answer.isDeflated ? "\r\nContent-Encoding: deflate" : "")
            + "\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer"
              "\r\nContent-Security-Policy: default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'\r\n\r\n"
            + (hasBody ? answer.body : QByteArray()));
    }

    Gate& m_gate;
    QSslSocket& m_socket;
    bool m_isFromElsewhere;
    QTimer m_patience;
    bool m_isBusy = false;
};

Gate::Gate(const QSslConfiguration& tls, std::function<void(const Question&, const Reply&)> site)
    : m_tls(tls)
    , m_site(std::move(site))
    , m_upgrader("Waywright", QWebSocketServer::NonSecureMode)
{
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket* opened = m_upgrader.nextPendingConnection()) {
            // Qt would keep one whose other end never lets go.
            for (QSslSocket* socket : std::as_const(m_sockets)) {
                if (socket && socket->peerPort() == opened->peerPort()
                    && socket->peerAddress() == opened->peerAddress())
                    socket->setParent(opened);
            }
            Q_EMIT socketOpened(opened);
        }
    });
}

Gate::~Gate()
{
    for (QSslSocket* socket : std::exchange(m_sockets, {})) {
        if (socket && socket->parent() == this) {
            socket->disconnect();
            delete socket;
        }
    }
}

bool Gate::makeRoomFor(const QHostAddress& address)
{
    m_sockets.removeAll(nullptr);
    const bool isCrowd = std::ranges::count(m_sockets, address, &QSslSocket::peerAddress) >= mostFromOneAddress;
    if (!isCrowd && m_sockets.size() < mostConnections)
        return true;
    for (const QSslSocket* socket : std::as_const(m_sockets)) {
        for (QObject* child : !isCrowd || socket->peerAddress() == address ? socket->children() : QObjectList()) {
            if (auto* visit = dynamic_cast<Visit*>(child)) {
                visit->end();
                return true;
            }
        }
    }
    return false;
}

void Gate::incomingConnection(qintptr handle)
{
    auto socket = std::make_unique<QSslSocket>(this);
    if (!socket->setSocketDescriptor(handle) || !makeRoomFor(socket->peerAddress()))
        return;
    const bool isFromElsewhere = !socket->peerAddress().isEqual(socket->localAddress());
    m_reach.connections += int(isFromElsewhere);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSslConfiguration(m_tls);
    m_sockets << socket.get();
    new Visit(*this, *socket, isFromElsewhere);
    socket.release()->startServerEncryption();
}

} // namespace ww::classroom
