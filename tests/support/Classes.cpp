#include "support/Classes.h"

#include "support/Fixtures.h"
#include "support/Tests.h"

#include <QTcpSocket>

namespace ww::test {

using namespace classroom;

HostedClass::HostedClass(const Document& document, const Lesson& lesson, bool isTimed)
    : hosting{.folder = home.filePath("class"),
              .lesson = lesson,
              .address = QHostAddress::LocalHost,
              .port = 0,
              .certificateFolder = home.path()}
{
    Result<std::unique_ptr<Server>> started =
        Server::start(registry(), std::make_shared<const World>(registry(), document), hosting, isTimed);
    if (!started)
        throw std::runtime_error(started.problem().toString().toStdString());
    server = std::move(*started);
}

const Member& HostedClass::member(const QString& name) const
{
    const auto found = std::ranges::find(room().members(), name, &Member::name);
    if (found == room().members().end())
        throw std::runtime_error("no member " + name.toStdString());
    return *found;
}

double HostedClass::value(const QString& id, const QString& name, int group) const
{
    const Blackboard& board = simulation(group).board();
    const std::optional<Blackboard::Slot> slot = board.find(id, name);
    return slot ? board[*slot] : std::nan("");
}

void HostedClass::order(const QString& name, double value, const QString& who, const QString& target) const
{
    if (const Status done =
            room().order({.type = Request::Type::Order, .name = name, .value = value, .who = who, .target = target});
        !done)
        throw std::runtime_error(done.problem().toString().toStdString());
}

void HostedClass::resume()
{
    server.reset();
    server = std::move(*Server::resume(registry(), hosting));
}

Pupil::Pupil(const Link& link, const QString& name) : client(link, name, Client::Purpose::Things)
{
    QObject::connect(&client, &Client::received, [this](const Packet& packet) { read(packet); });
    QObject::connect(&client, &Client::ended, [this](const QString& reason, const Problem& why) {
        std::tie(refusal, problem) = std::pair(reason, why);
    });
}

void Pupil::read(const Packet& packet)
{
    const QJsonObject& head = packet.head;
    if (head["type"] == "place") {
        place = head;
        state = {};
        ++places;
    } else if (head["type"] == "roster") {
        roster = head;
    } else if (head["type"] == "welcome") {
        offers = head["offers"].toObject();
    } else if (head["type"] == "denied") {
        denials << head["text"].toString();
    }
    if (head["type"] != "snapshot")
        return;
    // Changed in place, it would keep the bytes of every text that it has had.
    QJsonObject next = head;
    for (const QString& key : state.keys()) {
        QVariantMap parts = state.value(key).toObject().toVariantMap();
        parts.insert(head[key].toObject().toVariantMap());
        if (!head.contains(key))
            next[key] = state.value(key);
        else if (key == "values" || key == "levels")
            next[key] = QJsonObject::fromVariantMap(parts);
    }
    state = next;
    for (const QJsonValue event : head["events"].toArray())
        events << event["text"].toString();
    if (head["whole"].toBool())
        things.clear();
    if (readsThings && !readThings(packet.body, things))
        qFatal("A snapshot could not be read.");
}

void Pupil::settle() const
{
    WAIT_UNTIL(state.contains("frame") || !refusal.isEmpty());
}

void Pupil::act(const Request& request)
{
    const qint64 seq = client.send(request);
    const qsizetype denied = denials.size();
    WAIT_UNTIL(state.value("ack").toInteger() >= seq || denials.size() > denied);
}

SlowLine::SlowLine(const Link& target, int millisecondsEachWay) : m_link(target)
{
    listen(QHostAddress::LocalHost);
    m_link.page.setPort(serverPort());
    connect(this, &QTcpServer::newConnection, this, [this, port = quint16(target.page.port()), millisecondsEachWay] {
        QTcpSocket* inward = nextPendingConnection();
        auto* outward = new QTcpSocket(inward);
        outward->connectToHost(QHostAddress::LocalHost, port);
        for (const auto& [from, to] : {std::pair(inward, outward), {outward, inward}}) {
            const auto waiting = std::make_shared<QByteArrayList>();
            connect(from, &QTcpSocket::readyRead, to, [source = from, sink = to, waiting, millisecondsEachWay] {
                *waiting << source->readAll();
                QTimer::singleShot(millisecondsEachWay, Qt::PreciseTimer, sink, [sink, waiting] {
                    if (sink->isOpen())
                        sink->write(waiting->takeFirst());
                });
            });
        }
        connect(inward, &QTcpSocket::disconnected, inward, &QObject::deleteLater);
        if (m_isDown)
            inward->deleteLater();
    });
}

void SlowLine::setDown(bool isDown)
{
    m_isDown = isDown;
    for (QTcpSocket* socket : isDown ? findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly) : QList<QTcpSocket*>())
        socket->deleteLater();
}

Document flockOf(int count)
{
    return *parse(
        "[terrain_output.out]\nground = 'n'\n[perlin.n]\nheight = 20\n[habitat.h]\nwidth = 300\ndepth = 300\n"
        "[model_clock.c]\ndt = 0.05\n[slider.pace]\nname = 'Pace'\nstart = 4\nminimum = 3\nmaximum = 6\nstep = 0.001\n"
        "[agent_kind.bird]\nname = 'Bird'\nmoves = 'fly'\nmodel = 'bird'\ncount = '"
        + QByteArray::number(count) + "'\nrules = [{ id = 'r', when = 'step', do = 'wander', speed = 'Pace' }]\n");
}

} // namespace ww::test
