#include "classroom/server/Peer.h"

#include "core/Tr.h"

#include <QSslSocket>
#include <QTimer>
#include <QWebSocket>

namespace ww::classroom {

Peer::Peer(QWebSocket& socket, QObject* parent) : QObject(parent), m_socket(socket)
{
    socket.setParent(this);
    socket.setMaxAllowedIncomingFrameSize(limits::messageBytes);
    socket.setMaxAllowedIncomingMessageSize(limits::messageBytes);
    connect(&socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) { read(text.toUtf8()); });
    connect(&socket, &QWebSocket::binaryMessageReceived, this, &Peer::read);
    connect(&socket, &QWebSocket::disconnected, this, &Peer::close);
    m_sinceHeard.start();
}

QString Peer::address(bool isProxied) const
{
    const QByteArray named = isProxied ? m_socket.request().rawHeader("X-Forwarded-For") : QByteArray();
    // Only the last is the proxy's own word.
    return named.isEmpty() ? m_socket.peerAddress().toString() : QString::fromLatin1(named.split(',').last().trimmed());
}

bool Peer::isBehind() const
{
    constexpr int mostUnconfirmed = 40;
    return m_frames - m_confirmed >= mostUnconfirmed;
}

void Peer::send(const Packet& packet)
{
    constexpr qint64 mostWaiting = 32 << 20;
    const auto* tls = m_socket.findChild<QSslSocket*>();
    if (tls && tls->bytesToWrite() + tls->encryptedBytesToWrite() > mostWaiting)
        close();
    if (!m_isClosed)
        m_socket.sendBinaryMessage(packet.encoded());
}

void Peer::sendFrame(Packet packet)
{
    packet.head["frame"] = ++m_frames;
    send(packet);
}

void Peer::refuse(const QString& reason, const Problem& problem)
{
    send({{{"type", "refused"}, {"reason", reason}, {"cause", problem.cause}, {"mend", problem.mend}}});
    close();
}

void Peer::checkForSilence()
{
    constexpr int patience = 15'000;
    if (m_sinceHeard.hasExpired(patience))
        close();
}

void Peer::read(const QByteArray& bytes)
{
    if (m_isClosed)
        return;
    const double seconds = double(m_sinceHeard.nsecsElapsed()) / 1e9;
    m_sinceHeard.start();
    // What a network has held up for some seconds may come all at once.
    m_allowance = std::min(m_allowance + seconds * limits::messagesPerSecond, 4.0 * limits::messagesPerSecond) - 1.0;
    const Result<Request> request = Request::decode(bytes);
    if (m_allowance < 0.0)
        refuse("flood", {Tr::tr("This device sent more than %1 messages a second.").arg(limits::messagesPerSecond),
                         Tr::tr("Join again.")});
    else if (!request)
        refuse("message", request.problem());
    else if (request->type == Request::Type::Seen && hasJoined())
        m_confirmed = std::clamp(qint64(request->value), m_confirmed, m_frames);
    else
        Q_EMIT requested(*request);
}

void Peer::close()
{
    if (std::exchange(m_isClosed, true))
        return;
    m_socket.close();
    QTimer::singleShot(0, this, [this] {
        Q_EMIT closed();
        deleteLater();
    });
}

} // namespace ww::classroom
