#include "classroom/Link.h"
#include "classroom/server/Classroom.h"

namespace ww::classroom {

bool Classroom::admits(const QString& key) const
{
    return isSameSecret(key, m_secret) || std::ranges::any_of(m_members, [&](const Member& member) {
               return member.peer && isSameSecret(key, member.key);
           });
}

bool Classroom::isLockedOut(const Peer& peer) const
{
    return m_recentWrongCodes.value(peer.address(isProxied)) >= limits::wrongCodesPerMinute;
}

void Classroom::join(Peer& peer, const Request& hello)
{
    if (hello.type != Request::Type::Hello && hello.type != Request::Type::Probe)
        return peer.refuse("message", {Tr::tr("This device has not joined the class."), Tr::tr("Join again.")});
    if (hello.value != protocolVersion)
        return peer.refuse(
            "protocol",
            {Tr::tr("The class runs another version of Waywright: it speaks protocol %1, and this speaks %2.")
                 .arg(protocolVersion)
                 .arg(hello.value),
             Tr::tr("Load the page again, or use the same version as the instructor.")});
    if (hello.type == Request::Type::Probe)
        return peer.refuse("probe", {Tr::tr("The class can be reached.")});

    // Keys and the secret cannot be guessed, so a neighbour's wrong codes do not keep those out.
    const bool isKnown =
        std::ranges::any_of(m_members, [&](const Member& member) { return isSameSecret(hello.key, member.key); });
    peer.isInstructor = isSameSecret(hello.code, m_secret);
    if (!peer.isInstructor && !isKnown && isLockedOut(peer))
        return peer.refuse("locked", {Tr::tr("Too many wrong codes have come from this address."),
                                      Tr::tr("Wait a minute, and try again.")});
    if (!peer.isInstructor && !isKnown && !isSameSecret(plainCode(hello.code), m_code)) {
        ++m_recentWrongCodes[peer.address(isProxied)];
        ++m_wrongCodes;
        return peer.refuse("code", {Tr::tr("That is not the code of this class."),
                                    Tr::tr("Check it against the instructor’s screen.")});
    }
    peer.isReplica = hello.isReplica;
    if (peer.isInstructor) {
        peer.send({{{"type", "welcome"}, {"key", m_secret}, {"offers", offers()}}});
        peer.send({roster()});
        return show(peer, m_worlds.empty() ? nullptr : m_worlds.begin()->second.get(), nullptr);
    }

    const Result<Member*> found = memberFor(hello);
    if (!found)
        return peer.refuse("name", found.problem());
    Member& member = **found;
    if (Peer* old = std::exchange(member.peer, &peer)) {
        old->member = nullptr;
        old->feed = {};
        old->refuse("replaced", {Tr::tr("You have joined again in another window."), Tr::tr("Go on there.")});
    }
    peer.member = &member;
    peer.send({{{"type", "welcome"}, {"key", member.key}, {"name", member.name}}});
    seat(member);
    Q_EMIT changed();
}

Result<Member*> Classroom::memberFor(const Request& hello)
{
    const QString name = tidyName(hello.name);
    for (Member& member : m_members) {
        if (isSameSecret(hello.key, member.key))
            return &member;
    }
    if (name.isEmpty())
        return Problem{Tr::tr("There is no name."), Tr::tr("Type yours.")};
    if (m_removed.contains(name.toCaseFolded()))
        return Problem{Tr::tr("The instructor has removed “%1” from the class.").arg(name),
                       Tr::tr("Talk to the instructor.")};
    for (Member& member : m_members) {
        if (member.name.compare(name, Qt::CaseInsensitive) != 0)
            continue;
        if (member.peer)
            return Problem{Tr::tr("Somebody called “%1” is in the class already.").arg(member.name),
                           Tr::tr("Add your last name. If it is you, close the other window first.")};
        member.key = newSecret();
        return &member;
    }
    if (m_members.size() >= limits::students)
        return Problem{Tr::tr("The class is full, with %1 students.").arg(limits::students),
                       Tr::tr("Ask the instructor to remove those who have left.")};
    return &m_members.emplace_back(Member{name, newSecret(), groupWithRoom()});
}

int Classroom::groupWithRoom() const
{
    int group = 1;
    while (m_lesson.groupSize > 0 && std::ranges::count(m_members, group, &Member::group) >= m_lesson.groupSize)
        ++group;
    return group;
}

void Classroom::seat(Member& member)
{
    SharedWorld& world = worldOf(member.group) ? *worldOf(member.group) : open(member.group);
    if (world.members().contains(&member))
        world.attend(member);
    else
        world.admit(member);
    showPlaceOf(member);
    for (Peer* peer : std::as_const(m_peers)) {
        if (peer->isInstructor && !peer->feed.world)
            show(*peer, &world, nullptr);
    }
}

void Classroom::unseat(Member& member)
{
    if (SharedWorld* world = worldOf(member.group))
        world->dismiss(member);
    member.seat.reset();
    member.helm = 0;
}

void Classroom::part(Peer& peer)
{
    if (!peer.member)
        return;
    peer.member->peer = nullptr;
    peer.member->postponed.clear();
    worldOf(peer.member->group)->attend(*peer.member);
    Q_EMIT changed();
}

void Classroom::show(Peer& peer, SharedWorld* world, const Member* through)
{
    peer.feed = {world, through};
    QJsonObject place = placeOf(peer);
    place["alone"] = m_lesson.groupSize == 1;
    place["paused"] = m_lesson.isPaused;
    peer.send({place});
}

void Classroom::showPlaceOf(const Member& member)
{
    for (Peer* peer : std::as_const(m_peers)) {
        if (peer == member.peer || peer->feed.through == &member)
            show(*peer, worldOf(member.group), &member);
    }
}

} // namespace ww::classroom
