#include "classroom/Link.h"
#include "classroom/server/Classroom.h"
#include "sim/exercise/ExerciseTypes.h"

namespace ww::classroom {
namespace {

/// Something that an instructor can make happen.
struct Cause {
    QString label;
    Command command; ///< Without a target, it is for each student's own vehicle.
    QString type;    ///< That vehicle's.
};

/// The exercise's triggers, then what can be done to a student's vehicle, and then to all else.
QList<Cause> causesIn(const Document& document, const QString& exercise)
{
    constexpr int mostListed = 400;
    QList<Cause> triggers;
    QMap<QString, Cause> ofVehicles;
    QList<Cause> others;
    for (const Object& object : document.all()) {
        const auto* performer = object.typeAs<Performer>();
        if (object.typeAs<TriggerType>() && exerciseOf(document, object)
            && exerciseOf(document, object).id() == exercise)
            triggers.append({Tr::tr("Trigger: %1").arg(object.title()),
                             {0, Command::instructor, object.id(), TriggerType::fireControl, 1.0}});
        for (const Deed& deed : performer && !object.typeAs<CueType>() ? performer->abilities.deeds : QList<Deed>()) {
            others.append({Tr::tr("%1: %2").arg(object.title(), deed.label),
                           {0, Command::instructor, object.id(), deed.control, deed.value}});
            if (isVehicle(object))
                ofVehicles[object.type().key() + deed.key] = {
                    Tr::tr("Their own %1: %2").arg(object.type().label(), deed.label),
                    {0, Command::instructor, {}, deed.control, deed.value},
                    object.type().key()};
        }
    }
    for (QList<Cause>* list : {&triggers, &others})
        std::ranges::stable_sort(*list, {}, [](const Cause& each) {
            return each.label.section(':', 0, each.command.control == TriggerType::fireControl ? -1 : 0);
        });
    return (triggers + ofVehicles.values() + others).mid(0, mostListed);
}

/// What the seat's instruments read.
QString readingsOf(const SharedWorld& world, int seat)
{
    const QJsonObject values = valuesOf(world, seat);
    QStringList parts;
    for (const Dial& dial : world.cockpitOf(seat).dials) {
        const double value = values[dial.value].toDouble(-1.0) * dial.factor;
        if (dial.kind <= Dial::Kind::Number && value >= 0.0)
            parts << QStringList{dial.label, displayText(value, Unit::None, 0), dial.unit}.join(' ').trimmed();
    }
    return parts.join(" · ");
}

QJsonObject rowOf(const Member& member, const SharedWorld& world, const RunSummary& summary)
{
    const Simulation& simulation = world.simulation();
    QJsonObject row{{"name", member.name}, {"present", member.peer != nullptr}, {"group", member.group},
                    {"role", member.role}, {"answers", member.answers},         {"results", member.results}};
    // An exercise marks one seat, or else the world as a whole.
    const bool isMarked = member.seat ? member.seat == simulation.studentSeat() : world.playground() != nullptr;
    const QString target = member.seat ? simulation.seats()[*member.seat].target : simulation.student();
    QJsonArray faults;
    for (const Event& event : simulation.board().events()) {
        if (!event.rule.isEmpty() && event.objectId == target && (member.seat || isMarked))
            faults << event.text;
    }
    row["faults"] = faults;
    row["automatic"] = member.seat && !member.peer;
    if (member.seat)
        row["seat"] = simulation.seats()[*member.seat].title;
    if (const std::optional<Playground::Agent> agent =
            member.helm != 0 ? world.playground()->agent(member.helm) : std::nullopt)
        row["seat"] =
            Tr::tr("%1 no. %2").arg(world.run().world()->document().find(agent->kind).title()).arg(member.helm);
    if (world.isLeftOver(member))
        row["seat"] = Tr::tr("Every place is taken. With “A world for each”, everyone has one.");
    if (isMarked && summary.verdict && !world.run().isOver())
        row["score"] = summary.verdict->score;
    if (isMarked && world.run().isOver())
        row["progress"] = summary.headline();
    else if (member.seat && (!isMarked || !summary.account.isEmpty()))
        row["progress"] = readingsOf(world, *member.seat);
    else if (isMarked)
        row["progress"] = summary.text();
    if (!member.lastDeed.isEmpty())
        row["progress"] = (member.lastDeed + ' ' + row["progress"].toString()).trimmed();
    return row;
}

} // namespace

QJsonObject Classroom::offers() const
{
    QJsonArray roles;
    for (const ClassRole& role : m_roles)
        roles << QJsonObject{{"id", role.id}, {"title", role.title}};
    QJsonArray exercises;
    for (const Object& exercise : exercisesIn(m_world->document()))
        exercises << QJsonObject{{"id", exercise.id()}, {"title", exercise.title()}};
    QJsonArray causes;
    for (const Cause& each : causesIn(m_world->document(), m_lesson.exercise))
        causes << each.label;
    return {{"title", m_world->document().scenario().title()},
            {"roles", roles},
            {"exercises", exercises},
            {"causes", causes},
            {"folder", QDir::toNativeSeparators(m_folder.absolutePath())}};
}

QJsonObject Classroom::roster() const
{
    QJsonArray students;
    Status keeping = m_keeping;
    for (const auto& [group, world] : m_worlds) {
        const RunSummary summary = RunSummary::of(world->simulation());
        for (const Member* member : world->members())
            students << rowOf(*member, *world, summary);
        keeping = keeping ? world->run().writing() : keeping;
    }
    return {{"type", "roster"},
            {"students", students},
            {"paused", m_lesson.isPaused},
            {"pace", m_lesson.pace},
            {"groupSize", m_lesson.groupSize},
            {"exercise", m_lesson.exercise},
            {"invitation", invitation()},
            {"recordings", QJsonArray::fromStringList(finishedRecordings())},
            {"problem", keeping ? QString() : keeping.problem().toString()}};
}

void Classroom::restart(int group, bool regroups)
{
    QList<Member*> moved;
    for (Member& member : m_members) {
        if (group == 0 || member.group == group)
            moved << &member;
    }
    for (const Member* member : std::as_const(moved))
        closeWorld(member->group);
    for (Member* member : std::as_const(moved)) {
        member->helm = 0;
        if (regroups)
            std::tie(member->group, member->role, member->seat) = std::tuple(0, QString(), std::nullopt);
    }
    for (Member* member : std::as_const(moved)) {
        member->group = regroups ? groupWithRoom() : member->group;
        seat(*member);
    }
}

Status Classroom::cause(const Request& request, const Member* member)
{
    const QList<Cause> causes = causesIn(m_world->document(), m_lesson.exercise);
    if (request.value < 0.0 || request.value >= double(causes.size()))
        return Problem{Tr::tr("There is no such fault or trigger."), Tr::tr("Load the page again.")};
    Cause chosen = causes[qsizetype(request.value)];
    int count = 0;
    for (const auto& [group, world] : m_worlds) {
        QStringList targets = chosen.type.isEmpty() && (!member || member->group == group)
                                  ? QStringList{chosen.command.target}
                                  : QStringList();
        for (const Member* each : world->members()) {
            const QString vehicle = each->seat ? world->simulation().seats()[*each->seat].objectId() : QString();
            if ((!member || member == each) && !vehicle.isEmpty()
                && m_world->document().find(vehicle).type().key() == chosen.type)
                targets << vehicle;
        }
        for (const QString& target : world->run().isOver() ? QStringList() : targets) {
            world->simulation().submit({0, Command::instructor, target, chosen.command.control, chosen.command.value});
            ++count;
        }
    }
    return count > 0 ? Status() : Problem{Tr::tr("Nothing happened: nobody that it applies to is under way.")};
}

Status Classroom::orderFor(Member& member, const Request& request)
{
    const int group = member.group;
    if (request.name == "restart") {
        restart(group);
    } else if (request.name == "role" || request.name == "group") {
        unseat(member);
        member.role = request.name == "role" ? request.target : QString();
        member.group = request.name == "role" ? group : int(std::clamp<double>(request.value, 1, limits::students));
        seat(member);
    } else if (request.name == "remove") {
        unseat(member);
        m_removed << member.name.toCaseFolded();
        for (Peer* peer : std::as_const(m_peers)) {
            if (peer->member == &member) {
                std::tie(peer->member, peer->feed) = std::pair(nullptr, Peer::Feed());
                peer->refuse("removed", {Tr::tr("The instructor has removed you from the class.")});
            } else if (peer->feed.through == &member) {
                show(*peer, worldOf(group), nullptr);
            }
        }
        m_members.remove_if([&member](const Member& each) { return &each == &member; });
        Q_EMIT changed();
    } else {
        return request.name == "cause" ? cause(request, &member) : Problem{Tr::tr("There is no such order.")};
    }
    if (worldOf(group)->members().isEmpty())
        closeWorld(group);
    return {};
}

Status Classroom::order(const Request& request, Peer* from)
{
    const QString name = request.type == Request::Type::Order ? request.name : QString();
    const auto named = std::ranges::find(m_members, request.who, &Member::name);
    if (name.isEmpty())
        return Problem{Tr::tr("You are only looking."), Tr::tr("To take part, join as a student.")};
    if (!request.who.isEmpty() && named == m_members.end())
        return Problem{Tr::tr("“%1” is no longer in the class.").arg(request.who)};
    Member* member = request.who.isEmpty() ? nullptr : &*named;

    if (name == "look" && from) {
        show(*from, worldOf(member ? member->group : int(std::clamp<double>(request.value, 0, limits::students))),
             member);
        return {};
    }
    return member ? orderFor(*member, request) : orderForAll(request);
}

Status Classroom::orderForAll(const Request& request)
{
    constexpr double fastest = 16.0;
    const QString& name = request.name;
    if (name == "pause") {
        setPaused(request.value > 0.0);
    } else if (name == "pace") {
        m_lesson.pace = int(std::clamp(request.value, 1.0, fastest));
    } else if (name == "restart") {
        restart(0);
    } else if (name == "groups") {
        m_lesson.groupSize = int(std::clamp<double>(request.value, 0, limits::students));
        restart(0, true);
    } else if (name == "exercise"
               && (request.target.isEmpty() || idsOf(exercisesIn(m_world->document())).contains(request.target))) {
        m_lesson.exercise = request.target;
        restart(0, true);
        for (Peer* peer : std::as_const(m_peers)) {
            if (peer->isInstructor)
                peer->send({{{"type", "welcome"}, {"key", m_secret}, {"offers", offers()}}});
        }
    } else if (name == "code") {
        m_code = newCode();
        m_removed.clear();
        Q_EMIT changed();
    } else if (name == "delete" && finishedRecordings().contains(request.target)) {
        return m_folder.remove(request.target) ? Status()
                                               : Problem{Tr::tr("“%1” could not be deleted.").arg(request.target),
                                                         Tr::tr("Close what has it open.")};
    } else if (name == "save") {
        return save();
    } else {
        return name == "cause" ? cause(request, nullptr) : Problem{Tr::tr("There is no such order.")};
    }
    return {};
}

} // namespace ww::classroom
