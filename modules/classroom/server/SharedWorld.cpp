#include "classroom/server/SharedWorld.h"

#include "classroom/server/Peer.h"
#include "input/BindingTypes.h"
#include "input/Profiles.h"

namespace ww::classroom {
namespace {

/// Several players at one screen have a map each. In a class, each has a screen.
ActionMaps firstOfEachMode(ActionMaps maps)
{
    QSet<int> modes;
    maps.removeIf([&modes](const ActionMap& map) {
        const qsizetype known = modes.size();
        return (modes << map.mode.value_or(0)).size() == known;
    });
    return maps;
}

std::optional<Range> rangeOf(const Cockpit& cockpit, const QString& control)
{
    for (const ActionMap& map : cockpit.maps) {
        for (const Action& action : map.actions) {
            if (control == action.control() || control == action.control(true))
                return action.kind >= Action::Kind::Axis ? Range{-1.0, 1.0} : Range{action.minimum, action.maximum};
        }
    }
    return cockpit.otherControls.contains(control) ? std::optional(Range()) : std::nullopt;
}

} // namespace

SharedWorld::SharedWorld(const Registry& registry, std::unique_ptr<Run> run, QList<ClassRole> roles)
    : m_run(std::move(run))
    , m_roles(std::move(roles))
    , m_playground(simulation().system<Playground>())
    , m_director(simulation().system<Director>())
    , m_toldEvents(m_run->tick() > 0 ? simulation().board().events().size() : 0)
{
    static const Document gamepad = Profiles::shipped("gamepad");
    for (const Seat& seat : simulation().seats()) {
        if (m_cockpits.contains(seat.role))
            continue;
        Cockpit& cockpit = m_cockpits[seat.role] = registry.cockpitOf(seat.role);
        cockpit.maps = withLayer(withLayer(firstOfEachMode(cockpit.maps), m_run->world()->document()), gamepad);
    }
    // The driver of a seat without controls would move the sliders to their model answers.
    if (const std::optional<int> seat = simulation().studentSeat())
        simulation().setDriver(*seat,
                               cockpitOf(*seat).maps.isEmpty() ? std::nullopt : std::optional(DriverStyle::Careful));
    m_run->keepOnlyInFile();
    simulation().thinHistory();
    m_run->observeCommands([this](const Command& command) { m_commands << command; });
}

SharedWorld::~SharedWorld()
{
    m_run->observeCommands({});
}

const ClassRole& SharedWorld::roleOf(const Member& member) const
{
    const auto found = std::ranges::find(m_roles, member.role, &ClassRole::id);
    return found == m_roles.end() ? m_roles.last() : *found;
}

QList<int> SharedWorld::freeSeats(const ClassRole& role) const
{
    QList<int> free;
    for (int seat = 0; seat < simulation().seats().size(); ++seat) {
        if (role.may(Right::Drive, simulation().seats()[seat].objectId()) && !cockpitOf(seat).maps.isEmpty()
            && std::ranges::count(m_members, seat, &Member::seat) == 0)
            free.insert(seat == simulation().studentSeat() ? 0 : free.size(), seat);
    }
    return free;
}

bool SharedWorld::isHeld(quint32 serial) const
{
    return std::ranges::any_of(
        m_members, [serial](const Member* each) { return each->helm == serial || each->carried == serial; });
}

quint32 SharedWorld::freeAgent(const ClassRole& role) const
{
    for (const auto& [right, kind] : role.permits) {
        for (const quint32 serial :
             right == Right::Steer && m_playground ? m_playground->agentsOf(kind) : std::vector<quint32>()) {
            if (!isHeld(serial))
                return serial;
        }
    }
    return 0;
}

bool SharedWorld::hasRoomIn(const ClassRole& role) const
{
    const bool needsOwn =
        role.may(Right::Steer) || (role.may(Right::Drive) && !role.may(Right::Use) && !role.may(Right::Carry));
    return double(std::ranges::count(m_members, role.id, &Member::role)) < role.places
           && (!needsOwn || !freeSeats(role).isEmpty() || freeAgent(role) != 0);
}

bool SharedWorld::isLeftOver(const Member& member) const
{
    return member.role == ClassRole::watcherId
           && std::ranges::none_of(m_roles.mid(0, m_roles.size() - 1),
                                   [this](const ClassRole& role) { return hasRoomIn(role); });
}

void SharedWorld::admit(Member& member)
{
    if (std::ranges::count(m_roles, member.role, &ClassRole::id) == 0)
        member.role = std::ranges::find_if(m_roles, [this](const ClassRole& role) { return hasRoomIn(role); })->id;
    const ClassRole& role = roleOf(member);
    if (const QList<int> free = freeSeats(role); !free.contains(member.seat.value_or(-1)))
        member.seat = free.isEmpty() ? std::nullopt : std::optional(free.first());
    if (member.seat || member.helm == 0 || isHeld(member.helm) || !role.may(Right::Steer))
        member.helm = member.seat ? 0 : freeAgent(role);
    member.answered = 0;
    member.lastDeed.clear();
    m_members << &member;
    attend(member);
}

void SharedWorld::dismiss(Member& member)
{
    setManual(member, false);
    member.postponed.clear();
    m_members.removeOne(&member);
}

void SharedWorld::attend(Member& member)
{
    setManual(member, member.peer != nullptr);
}

void SharedWorld::setManual(Member& member, bool isManual)
{
    if (std::exchange(member.isAtControls, isManual) == isManual)
        return;
    if (member.carried != 0)
        submitAimed({}, std::exchange(member.carried, 0), hand::release);
    if (member.helm != 0)
        submit(aimedCommands(simulation(), Vec2(0.0), member.helm,
                             isManual && !member.peer->isReplica ? hand::steer : hand::release, 0.0));
    if (!member.seat)
        return;
    const int seat = *member.seat;
    if (seat == simulation().studentSeat())
        simulation().setDriver(seat, isManual ? std::nullopt : std::optional(DriverStyle::Careful));
    else
        submit({seatCommand(simulation(), seat, Command::manual, double(isManual))});
    // A lever stays where it was left, but a pedal springs back.
    for (const ActionMap& map : cockpitOf(seat).maps) {
        for (const Action& action : map.actions) {
            if (action.kind >= Action::Kind::Axis)
                submit({seatCommand(simulation(), seat, action.control(), 0.0),
                        seatCommand(simulation(), seat, action.control(true), 0.0)});
        }
    }
}

QList<Member*> SharedWorld::replaceLostHelms()
{
    QList<Member*> changed;
    for (Member* member : std::as_const(m_members)) {
        if (!m_playground || member->seat || !roleOf(*member).may(Right::Steer) || m_playground->agent(member->helm))
            continue;
        if (const quint32 next = freeAgent(roleOf(*member)); std::exchange(member->helm, next) != next) {
            member->isAtControls = false;
            attend(*member);
            changed << member;
        }
    }
    return changed;
}

void SharedWorld::submit(const QList<Command>& commands) const
{
    for (const Command& command : m_run->isOver() ? QList<Command>() : commands)
        simulation().submit(command);
}

/// Without a value, that is the place's height.
void SharedWorld::submitAimed(const Vec3& at, quint32 serial, const QString& control, std::optional<double> value) const
{
    const MapPoint place = m_run->world()->surface().toMap(at);
    submit(aimedCommands(simulation(), {roundTo(place.xy.x, 0.001), roundTo(place.xy.y, 0.001)}, serial, control,
                         value.value_or(roundTo(place.height, 0.001))));
}

bool SharedWorld::control(const Member& member, const Request& request) const
{
    const std::optional<Range> range = member.seat ? rangeOf(cockpitOf(*member.seat), request.name) : std::nullopt;
    if (range && member.seat)
        submit({seatCommand(simulation(), *member.seat, request.name,
                            std::clamp(request.value, range->low, range->high))});
    return range.has_value();
}

bool SharedWorld::use(Member& member, const Request& request) const
{
    const std::optional<Playground::Handle> handle =
        m_playground && roleOf(member).may(Right::Use, request.name)
            ? withKey(m_playground->handles(), request.name, &Playground::Handle::id)
            : std::nullopt;
    if (handle && handle->kind == Playground::Handle::Kind::Tool)
        submitAimed(request.at, request.serial, handle->id, 1.0);
    else if (handle)
        submit({handCommand(simulation(), handle->id, roundTo(request.value, handle->step))});
    if (handle && handle->kind == Playground::Handle::Kind::Slider)
        member.lastDeed = Tr::tr("Set %1 to %2.")
                              .arg(handle->label, displayText(std::clamp(roundTo(request.value, handle->step),
                                                                         handle->range.low, handle->range.high),
                                                              Unit::None, 6));
    else if (handle)
        member.lastDeed = Tr::tr("Used %1.").arg(handle->label);
    return handle.has_value();
}

bool SharedWorld::grab(Member& member, const Request& request)
{
    const std::optional<Playground::Agent> agent = m_playground ? m_playground->agent(request.serial) : std::nullopt;
    if (!agent || member.carried != 0 || isHeld(request.serial) || !roleOf(member).may(Right::Carry, agent->kind))
        return false;
    member.carried = request.serial;
    member.lastDeed = Tr::tr("Picked up: %1.").arg(m_run->world()->document().find(agent->kind).title());
    submitAimed(agent->pose.position, member.carried, hand::carry);
    return true;
}

bool SharedWorld::answer(Member& member, int number)
{
    if (!m_question || member.answered == m_questionNumber || number < 1 || number > m_question->answers.size())
        return false;
    member.answered = m_questionNumber;
    member.answers << QJsonObject{{"question", m_question->text}, {"answer", m_question->answers[number - 1]}};
    // It is the driver's that the exercise goes on with. Where nobody can drive, it is the first.
    if (const std::optional<int> seat = simulation().studentSeat();
        seat && m_openQuestion && (member.seat == seat || cockpitOf(*seat).maps.isEmpty()))
        submit({seatCommand(simulation(), *seat, Director::answerControl, number)});
    return true;
}

void SharedWorld::furnish(const QList<Request::Outline>& outlines)
{
    submit({handCommand(simulation(), hand::clearRoom, 1.0)});
    for (const Request::Outline& outline : outlines) {
        for (const Vec3& corner : outline.corners)
            submitAimed(corner, 0, hand::corner);
        submitAimed(outline.corners.front(), 0, outline.isSurface ? hand::surface : hand::obstacle);
    }
}

bool SharedWorld::obey(Member& member, const Request& request)
{
    constexpr int millisecondsBetweenRooms = 2000;
    using enum Request::Type;
    switch (request.type) {
    case Control:
        return control(member, request);
    case Use:
        return use(member, request);
    case Grab:
        return grab(member, request);
    case Move:
    case Drop:
        if (member.carried != 0)
            submitAimed(request.at, member.carried, hand::carry);
        if (member.carried != 0 && request.type == Drop)
            submitAimed(request.at, std::exchange(member.carried, 0), hand::release);
        // After a grab that was refused, these were on their way already.
        return true;
    case Steer:
        if (member.helm != 0)
            submit(aimedCommands(simulation(), glm::clamp(Vec2(request.at), -1.0, 1.0), member.helm, hand::steer, 0.0));
        return member.helm != 0;
    case Answer:
        return answer(member, int(std::clamp(request.value, 0.0, 100.0)));
    case Room:
        if (!roleOf(member).may(Right::Carry)
            || (member.sinceRoom.isValid() && !member.sinceRoom.hasExpired(millisecondsBetweenRooms)))
            return false;
        member.sinceRoom.start();
        furnish(request.outlines);
        return true;
    default:
        return false;
    }
}

void SharedWorld::step()
{
    m_run->step();
    const std::optional<Question> open = m_director ? m_director->question() : std::nullopt;
    if (std::exchange(m_openQuestion, open) != open && open) {
        m_question = open;
        ++m_questionNumber;
    }
}

QList<Event> SharedWorld::takeEvents()
{
    const QList<Event>& all = simulation().board().events();
    return all.mid(std::exchange(m_toldEvents, all.size()));
}

} // namespace ww::classroom
