#include "classroom/Client.h"

namespace ww::classroom {

using namespace std::chrono_literals;

Client::Client(Link link, QString name, Purpose purpose)
    : m_link(std::move(link))
    , m_name(std::move(name))
    , m_purpose(purpose)
{
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_socket ? lose() : open(); });
    open();
}

Client::~Client()
{
    if (m_socket) {
        m_socket->disconnect(this);
        m_socket->close();
    }
}

void Client::open()
{
    m_socket.reset(new QWebSocket);
    if (!m_link.pin.isEmpty()) {
        QSslConfiguration tls = m_socket->sslConfiguration();
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        m_socket->setSslConfiguration(tls);
    }
    connect(m_socket.get(), &QWebSocket::connected, this, &Client::sayHello);
    connect(m_socket.get(), &QWebSocket::binaryMessageReceived, this, &Client::read);
    connect(m_socket.get(), &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
        // What has come with the end of it is read first.
        if (state == QAbstractSocket::UnconnectedState)
            m_patience.start(50ms);
    });
    connect(m_socket.get(), &QWebSocket::pong, this, [this](quint64 milliseconds) {
        m_roundTrip = glm::mix(m_roundTrip, double(milliseconds) / 1000.0, m_roundTrip == 0.0 ? 1.0 : 0.3);
    });
    connect(m_socket.get(), &QWebSocket::sslErrors, this, [this](const QList<QSslError>& errors) {
        if (m_link.pin.isEmpty())
            end("certificate", {tr("The server’s certificate is not trusted: %1.").arg(errors.first().errorString()),
                                tr("Use the whole link, whose end vouches for it.")});
    });
    m_patience.start(10s);
    m_socket->open(m_link.socket());
}

void Client::sayHello()
{
    if (!m_link.pin.isEmpty()
        && m_socket->sslConfiguration().peerCertificate().digest(QCryptographicHash::Sha256) != m_link.pin)
        return end("certificate",
                   {tr("This is not the computer that the link was made for: it has another certificate."),
                    tr("Get a new link from the instructor.")});
    const Request hello{.type = m_purpose == Purpose::Probe ? Request::Type::Probe : Request::Type::Hello,
                        .name = m_name,
                        .value = protocolVersion,
                        .code = m_link.code,
                        .key = m_key,
                        .isReplica = m_purpose == Purpose::Replica};
    m_socket->sendBinaryMessage(hello.encoded());
    m_socket->ping();
}

quint32 Client::send(Request request)
{
    request.seq = ++m_seq;
    if (m_isJoined)
        m_socket->sendBinaryMessage(request.encoded());
    return m_seq;
}

void Client::read(const QByteArray& bytes)
{
    constexpr int framesBetweenPings = 20;
    m_bytes += bytes.size();
    m_patience.start(10s);
    const Packet packet = Packet::decode(bytes).value_or(Packet());
    const QString type = packet.head["type"].toString();
    if (type == "refused")
        return end(packet.head["reason"].toString(), {packet.head["cause"].toString(), packet.head["mend"].toString()});
    if (type == "welcome") {
        m_key = packet.head["key"].toString();
        m_isJoined = true;
    }
    const qint64 frame = packet.head["frame"].toInteger();
    if (frame > 0 ? frame % limits::framesBetweenReceipts == 0 : type == "roster")
        m_socket->sendBinaryMessage(Request{.type = Request::Type::Seen, .value = double(frame)}.encoded());
    if (frame % framesBetweenPings == 1)
        m_socket->ping();
    Q_EMIT received(packet);
}

void Client::lose()
{
    if (m_key.isEmpty())
        return end(
            "network",
            {tr("The class at %1 does not answer.").arg(m_link.page.authority()),
             tr("Check that it is being hosted, and that this computer is on the same network. A firewall on the host may be in the way.")});
    m_socket->disconnect(this);
    m_socket.reset();
    m_patience.start(500ms);
    if (std::exchange(m_isJoined, false))
        Q_EMIT dropped();
}

void Client::end(const QString& reason, const Problem& problem)
{
    m_isJoined = false;
    m_patience.stop();
    m_socket->disconnect(this);
    m_socket.reset();
    Q_EMIT ended(reason, problem);
}

} // namespace ww::classroom
