#include "classroom/server/Classroom.h"

#include "classroom/Link.h"

namespace ww::classroom {
namespace {

constexpr qint64 pulseMilliseconds = 1000 / ticksPerSecond;

} // namespace

Classroom::Classroom(const Registry& registry, WorldPtr world, const QString& folder, Lesson lesson)
    : m_registry(registry)
    , m_world(std::move(world))
    , m_folder(folder)
    , m_lesson(std::move(lesson))
    , m_roles(rolesIn(m_world->document()))
    , m_code(newCode())
    , m_secret(newSecret())
    , m_sights(m_world)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Classroom::followClock);
}

Classroom::~Classroom()
{
    for (Peer* peer : std::as_const(m_peers)) {
        peer->disconnect(this);
        peer->refuse("ended", {Tr::tr("The class has ended.")});
    }
    std::ignore = save();
}

void Classroom::startClock()
{
    m_time.start();
    m_timer.start(0);
}

void Classroom::followClock()
{
    // A host that cannot keep up lets the class run slower, and still answers it.
    constexpr qint64 mostAtOnce = 3;
    const qint64 due = m_time.elapsed() / pulseMilliseconds;
    for (m_timedPulses = std::max(m_timedPulses, due - mostAtOnce); m_timedPulses < due; ++m_timedPulses)
        pulse();
    m_timer.start(int(std::max<qint64>((due + 1) * pulseMilliseconds - m_time.elapsed(), 0)));
}

void Classroom::pulse()
{
    ++m_pulses;
    const bool isFrame = m_pulses * snapshotsPerSecond % ticksPerSecond < snapshotsPerSecond;
    for (const auto& [group, world] : m_worlds) {
        const ClassClock clock{m_pulses * pulseMilliseconds, m_lesson.isPaused || world->isWaiting ? 0 : m_lesson.pace};
        for (int step = 0; step < clock.pace; ++step)
            world->step();
        if (world->run().isOver())
            conclude(*world);
        QList<Peer*> viewers = m_peers;
        viewers.removeIf([own = world.get()](const Peer* peer) { return peer->feed.world != own; });
        if (isFrame)
            sendSnapshots(*world, viewers, clock, m_sights);
        for (Peer* peer : std::as_const(viewers)) {
            if (peer->lastSeq != peer->ackedSeq && !peer->isReplica && !peer->feed.needsWhole && !peer->isBehind())
                sendEcho(*peer, clock);
        }
    }
    if (m_pulses % (ticksPerSecond / 2) == 1)
        tidyUp();
}

void Classroom::tidyUp()
{
    const auto isTimeFor = [this](int seconds) { return m_pulses % (qint64(seconds) * ticksPerSecond) == 1; };
    for (const auto& [group, world] : m_worlds) {
        for (const Member* member : world->replaceLostHelms())
            showPlaceOf(*member);
    }
    std::optional<Packet> news;
    for (Peer* peer : std::as_const(m_peers)) {
        peer->checkForSilence();
        if (peer->isInstructor)
            peer->send(news ? *news : news.emplace(Packet{roster()}));
    }
    m_sights.forgetUnused();
    if (isTimeFor(10))
        std::ignore = save();
    if (isTimeFor(60))
        m_recentWrongCodes.clear();
}

SharedWorld* Classroom::worldOf(int group) const
{
    const auto found = m_worlds.find(group);
    return found == m_worlds.end() ? nullptr : found->second.get();
}

void Classroom::greet(QWebSocket& socket)
{
    auto* peer = m_peers.emplace_back(new Peer(socket, this));
    connect(peer, &Peer::requested, this, [this, peer](const Request& request) { take(*peer, request); });
    connect(peer, &Peer::closed, this, [this, peer] {
        m_peers.removeOne(peer);
        part(*peer);
    });
}

void Classroom::take(Peer& peer, const Request& request)
{
    using enum Request::Type;
    const auto deny = [&](const QString& text) {
        peer.send({{{"type", "denied"}, {"seq", qint64(request.seq)}, {"text", text}}});
    };
    SharedWorld* world = peer.feed.world;
    if (!peer.hasJoined()) {
        join(peer, request);
    } else if (request.type == Package) {
        sendPackage(peer, qint64(request.value));
    } else if (request.type == Resync) {
        peer.feed.needsWhole = true;
    } else if (request.type == Charts) {
        if (world)
            peer.send({chartsOf(*world)});
    } else if (peer.isInstructor && request.type == Room && world) {
        world->furnish(request.outlines);
    } else if (peer.isInstructor) {
        if (const Status done = order(request, &peer); !done)
            deny(done.problem().message());
    } else if (request.type == Order) {
        deny(Tr::tr("Only the instructor can do that."));
    } else if (request.type == Gaze) {
        peer.member->gaze = jsonOf(request.at) << request.value;
    } else if (request.type == Ready) {
        world->isWaiting = false;
    } else if (request.type == Again) {
        if (m_lesson.groupSize == 1 && world->run().isOver() && !world->run().recording().isExam)
            restart(peer.member->group);
        else
            deny(Tr::tr("Only the instructor can start it again."));
    } else {
        act(peer, request);
    }
}

void Classroom::act(Peer& peer, const Request& request)
{
    constexpr int mostPostponed = 64;
    using enum Request::Type;
    Member& member = *peer.member;
    peer.feed.world->isWaiting = false;
    if (m_lesson.isPaused) {
        if (member.postponed.size() < mostPostponed)
            member.postponed[QString::number(int(request.type)) + request.name] = request;
        return;
    }
    peer.lastSeq = request.seq;
    if (peer.feed.world->obey(member, request) || request.type == Answer || request.type == Room)
        return;
    peer.send({{{"type", "denied"},
                {"seq", qint64(request.seq)},
                {"text", request.type == Grab && peer.feed.world->roleOf(member).may(Right::Carry)
                             ? Tr::tr("That one cannot be taken now.")
                             : Tr::tr("Your role does not allow that.")}}});
}

void Classroom::setPaused(bool isPaused)
{
    m_lesson.isPaused = isPaused;
    for (const auto& [group, world] : m_worlds)
        world->isWaiting = world->isWaiting && (isPaused || m_lesson.groupSize == 1);
    for (Member& member : m_members) {
        QList<Request> waiting = isPaused ? QList<Request>() : std::exchange(member.postponed, {}).values();
        std::ranges::sort(waiting, {}, &Request::seq);
        for (const Request& request : member.peer ? waiting : QList<Request>())
            act(*member.peer, request);
    }
    Q_EMIT changed();
}

void Classroom::sendPackage(Peer& peer, qint64 offset) const
{
    constexpr qint64 pieceBytes = 1 << 20;
    QFile file(m_folder.filePath(packageName));
    if (file.open(QIODevice::ReadOnly) && offset >= 0 && file.seek(offset))
        peer.send({{{"type", "package"}, {"size", file.size()}}, file.read(pieceBytes)});
    else
        peer.refuse("package", {Tr::tr("The host can no longer read the scenario."), Tr::tr("Tell the instructor.")});
}

} // namespace ww::classroom
