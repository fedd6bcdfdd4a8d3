#include "classroom/server/Sights.h"
#include "classroom/server/Telling.h"
#include "scene/Sky.h"

namespace ww::classroom {
namespace {

QJsonValue briefly(const QVariant& value)
{
    if (value.typeId() == QMetaType::QString)
        return value.toString();
    return std::isfinite(value.toDouble()) ? QString::number(value.toDouble(), 'g', 6).toDouble() : 0.0;
}

void addViewpoint(QJsonObject& state, const Viewpoint& viewpoint)
{
    QJsonObject levers;
    for (const auto& [control, knob] : viewpoint.levers)
        levers[control] = jsonOf(viewpoint.eye.toLocal(knob));
    QJsonObject reflexes;
    for (const Reflex& reflex : viewpoint.reflexes)
        reflexes[reflex.control] =
            QJsonObject{{"spin", jsonOf(reflex.spin)}, {"velocity", jsonOf(reflex.velocity)}, {"lag", reflex.lag}};
    state["reflexes"] = reflexes;
    state["eye"] = jsonOf(viewpoint.eye);
    state["body"] = jsonOf(viewpoint.body);
    state["size"] = viewpoint.size;
    state["lens"] = roundTo(glm::degrees(viewpoint.fieldOfView.value_or(0.0)), 0.1);
    state["chased"] = viewpoint.isChased;
    state["levers"] = levers;
    state["banner"] = viewpoint.banners.value(0);
}

/// What is the same for all who see a world.
QJsonObject commonState(const SharedWorld& world, const ClassClock& clock)
{
    const Simulation& simulation = world.simulation();
    QJsonObject state{{"clock", clock.milliseconds},
                      {"tick", simulation.board().tick()},
                      {"pace", clock.pace},
                      {"result", world.run().isOver() ? resultOf(world) : QJsonValue()}};
    QJsonObject levels;
    for (const Playground::Level& level :
         world.playground() ? world.playground()->levels() : QList<Playground::Level>())
        levels[QString::number(levels.size())] = briefly(level.value);
    state["levels"] = levels;
    if (const auto* director = simulation.system<Director>(); director && !world.run().recording().isExam) {
        const Verdict verdict = director->verdict();
        QJsonArray objectives;
        for (const Verdict::Objective& objective : verdict.objectives)
            objectives << QJsonObject{{"title", objective.title}, {"met", objective.isMet}};
        state["standing"] = QJsonObject{{"score", verdict.score}, {"objectives", objectives}};
    }
    return state;
}

void addOwnState(QJsonObject& state, Peer& peer)
{
    const SharedWorld& world = *peer.feed.world;
    const Member* member = peer.feed.through;
    state["ack"] = qint64(peer.ackedSeq = peer.lastSeq);
    const std::optional<Question>& question = world.question();
    state["question"] =
        question && member && member->answered != world.questionNumber() && !world.run().isOver()
            ? QJsonObject{{"text", question->text}, {"answers", QJsonArray::fromStringList(question->answers)}}
            : QJsonValue();
    if (peer.isReplica)
        return;
    if (peer.isInstructor && member && !member->gaze.isEmpty())
        state["gaze"] = member->gaze;
    if (member && member->seat) {
        if (member->seat != world.simulation().studentSeat())
            state.remove("standing");
        state["values"] = valuesOf(world, *member->seat);
        addViewpoint(state, world.simulation().viewpoint(*member->seat));
    } else if (const std::optional<int> seat = world.simulation().studentSeat()) {
        addViewpoint(state, world.simulation().viewpoint(*seat));
    }
    const quint32 held = member ? (member->carried != 0 ? member->carried : member->helm) : 0;
    const std::optional<Playground::Agent> agent = held != 0 ? world.playground()->agent(held) : std::nullopt;
    state["held"] = agent ? jsonOf(agent->pose.position) : QJsonValue();
}

/// Leaves out what it has been shown already, also within the two lists of numbers.
QJsonObject newsIn(const QJsonObject& state, QHash<QString, QJsonValue>& shown)
{
    QJsonObject news{{"type", "snapshot"}};
    for (auto entry = state.begin(); entry != state.end(); ++entry) {
        const QJsonValue before = shown.value(entry.key(), QJsonValue::Undefined);
        if (before == entry.value())
            continue;
        QJsonObject parts =
            entry.key() == "values" || entry.key() == "levels" ? entry.value().toObject() : QJsonObject();
        for (const QString& key : parts.keys()) {
            if (before[key] == parts.value(key))
                parts.remove(key);
        }
        news[entry.key()] = parts.isEmpty() ? QJsonValue(entry.value()) : parts;
        shown[entry.key()] = entry.value();
    }
    return news;
}

QJsonObject skyOf(const Scene& scene, const Document& document)
{
    const double hour = scene.hour.value_or(document.scenario().get(scenarioType().hour));
    const Weather weather = scene.weather.value_or(Weather::Clear);
    return {
        {"sun", jsonOf(Pose().turned(glm::radians(sunHeadingAt(hour)), glm::radians(sunElevationAt(hour))).forward())},
        {"weather", weatherChoices().at(int(weather)).key},
        {"haze", hazeDepthIn(weather)}};
}

/// What is about a seat is for whoever has it, and for those who have none.
QJsonArray eventsFor(const Peer& peer, const QList<Event>& events)
{
    const SharedWorld& world = *peer.feed.world;
    const QList<Seat>& seats = world.simulation().seats();
    const QString own = peer.feed.through ? seats.value(peer.feed.through->seat.value_or(-1)).target : QString();
    QJsonArray told;
    for (const Event& event : events) {
        const bool isAid = event.kind == Event::Kind::Objective || !event.rule.isEmpty();
        const bool isAnothers =
            !own.isEmpty() && own != event.objectId && std::ranges::count(seats, event.objectId, &Seat::target) > 0;
        if (event.kind <= Event::Kind::Objective && !isAnothers && !(isAid && world.run().recording().isExam))
            told << QJsonObject{{"text", event.text}, {"fault", !event.rule.isEmpty()}};
    }
    return told;
}

/// Makes a value the first time that it is asked for.
template <typename Make>
auto once(Make make)
{
    return [make, made = std::optional<QByteArray>()]() mutable { return made ? *made : made.emplace(make()); };
}

} // namespace

QJsonObject valuesOf(const SharedWorld& world, int seat)
{
    const Simulation& simulation = world.simulation();
    const Cockpit& cockpit = world.cockpitOf(seat);
    QStringList names{"mode", "horn", cockpit.hum.value};
    for (const Dial& dial : cockpit.dials) {
        if (!dial.isAid || !world.run().recording().isExam)
            names << dial.value << dial.mark;
    }
    for (const ActionMap& map : cockpit.maps) {
        for (const Action& action : map.actions)
            names << action.control();
    }
    const QVariantMap readings = simulation.readings(seat);
    QJsonObject values;
    for (const QString& name : std::as_const(names)) {
        if (const std::optional<Blackboard::Slot> slot = simulation.board().find(simulation.seats()[seat].target, name))
            values[name] = briefly(simulation.board()[*slot]);
        else if (readings.contains(name))
            values[name] = briefly(readings[name]);
    }
    return values;
}

void sendSnapshots(SharedWorld& world, const QList<Peer*>& viewers, const ClassClock& clock, Sights& sights)
{
    constexpr int millisecondsBetweenHashes = 2000;
    const QList<Command> commands = world.takeCommands();
    const QList<Event> events = world.takeEvents();
    if (viewers.isEmpty())
        return;
    QJsonObject common = commonState(world, clock);
    QByteArray changes;
    if (!std::ranges::all_of(viewers, &Peer::isReplica)) {
        const Scene scene = world.simulation().describe();
        common["sky"] = skyOf(scene, world.run().world()->document());
        changes = world.things.advance(scene, [&sights](const ModelPtr& model) { return sights.idOf(model); });
    }
    auto whole = once([&] { return world.things.whole(); });
    auto packed = once([&] { return packCommands(commands); });
    auto saved = once([&] { return deflated(world.simulation().save()); });
    auto hash = once([&] { return world.simulation().stateHash().toLatin1(); });
    for (Peer* peer : viewers) {
        if (peer->isBehind()) {
            peer->feed.needsWhole = true;
            continue;
        }
        const bool isWhole = std::exchange(peer->feed.needsWhole, false);
        if (isWhole)
            peer->feed.shown = {};
        QJsonObject state = common;
        addOwnState(state, *peer);
        Packet packet{newsIn(state, peer->feed.shown)};
        if (isWhole)
            packet.head["whole"] = true;
        if (const QJsonArray told = eventsFor(*peer, events); !told.isEmpty())
            packet.head["events"] = told;
        if (peer->isReplica && clock.milliseconds % millisecondsBetweenHashes == 0)
            packet.head["hash"] = QString::fromLatin1(hash());
        if (peer->isReplica)
            packet.body = isWhole ? saved() : packed();
        else
            packet.body = isWhole ? whole() : changes;
        peer->sendFrame(packet);
    }
}

void sendEcho(Peer& peer, const ClassClock& clock)
{
    QJsonObject state = commonState(*peer.feed.world, clock);
    addOwnState(state, peer);
    Packet packet{newsIn(state, peer.feed.shown)};
    packet.head["echo"] = true;
    peer.send(packet);
}

} // namespace ww::classroom
