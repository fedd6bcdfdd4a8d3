#include "simulators/openscenario/Story.h"

#include "road/Controls.h"

namespace ww::simulators::openscenario {
namespace {

using Piece = std::function<void(XmlWriter&)>;

constexpr double usualBraking = 4.0;

Piece byValue(const QString& name, const XmlWriter::Attributes& attributes)
{
    return [=](XmlWriter& xml) { xml.add(QString("ByValueCondition/" + name), attributes); };
}

Piece byEntity(const QString& entity, const QString& name, const XmlWriter::Attributes& attributes,
               const Piece& content = {})
{
    return [=](XmlWriter& xml) {
        const auto condition = xml.open(u"ByEntityCondition");
        const auto writeEntities = [&] {
            const auto entities = xml.open(u"TriggeringEntities", {{"triggeringEntitiesRule", "any"}});
            xml.add(u"EntityRef", {{"entityRef", entity}});
        };
        writeEntities();
        const auto element = xml.open(QString("EntityCondition/" + name), attributes);
        if (content)
            content(xml);
    };
}

Piece afterSeconds(double seconds)
{
    return byValue("SimulationTimeCondition", {{"rule", "greaterOrEqual"}, {"value", seconds}});
}

Piece afterEvent(const QString& id)
{
    return byValue("StoryboardElementStateCondition",
                   {{"storyboardElementType", "event"}, {"storyboardElementRef", id}, {"state", "startTransition"}});
}

Piece nearTo(const QString& entity, const MapPoint& place, double radius)
{
    return byEntity(entity, "DistanceCondition",
                    {{"rule", "lessThan"},
                     {"value", radius},
                     {"freespace", true},
                     {"coordinateSystem", "entity"},
                     {"relativeDistanceType", "euclidianDistance"}},
                    [place](XmlWriter& xml) { writePlace(xml, place); });
}

Piece afterDistance(const QString& entity, double metres)
{
    return byEntity(entity, "TraveledDistanceCondition", {{"value", roundTo(metres, 0.01)}});
}

Piece speedChange(double speed, std::optional<double> rate)
{
    return [=](XmlWriter& xml) { writeSpeedAction(xml, speed, rate); };
}

Piece command(const char* type, const QString& text)
{
    return [=](XmlWriter& xml) { xml.addText(u"UserDefinedAction/CustomCommandAction", text, {{"type", type}}); };
}

} // namespace

Story::Story(const Cast& cast) : m_cast(cast), m_ends{{afterSeconds(longestRun)}}
{
    const TriggerType& type = exerciseTypes().trigger;
    for (const Object& trigger : cast.triggers) {
        Event event{trigger.id(), conditionsOf(trigger), Cast::delayOf(trigger), trigger.get(type.repeats)};
        if (event.conditions.empty()) {
            cast.omitTrigger(trigger);
            continue;
        }
        for (const Object& step : trigger.get(type.steps)) {
            const Effect effect = step.get(type.step.effect);
            if (Deed deed = deedOf(step); deed.action)
                event.deeds.push_back(std::move(deed));
            else if (effect != Effect::Nothing)
                cast.omitStep(trigger, step);
            if (effect == Effect::Pass || effect == Effect::Fail)
                m_ends.push_back({afterEvent(trigger.id())});
        }
        // Others may wait for it.
        if (event.deeds.empty())
            event.deeds.push_back({{}, command("trigger", trigger.title())});
        m_triggers.push_back(std::move(event));
    }
    for (const Cast::Driver& driver : cast.drivers) {
        if (!driver.journey.isLoop)
            m_arrivals.push_back(
                {driver.id + ".arrives", arrivalOf(driver), 0.0, false, {{driver.id, speedChange(0.0, usualBraking)}}});
    }
    for (const Cast::Walker& walker : cast.walkers) {
        const QString& id = walker.object.id();
        m_arrivals.push_back({id + ".arrives",
                              {{afterDistance(id, glm::distance(walker.from.xy, walker.to.xy))}},
                              0.0,
                              false,
                              {{id, speedChange(0.0, {})}}});
    }
    if (const Cast::Driver* student = cast.driver({}); student && !student->journey.isLoop) {
        m_ends.push_back(arrivalOf(*student).front());
        m_ends.back().push_back(byEntity(student->id, "StandStillCondition", {{"duration", 1.0}}));
    }
    const ExerciseType& lesson = exerciseTypes().exercise;
    for (const Object& entry : cast.exercise ? cast.exercise.get(lesson.rules) : Objects()) {
        if (const std::optional<double> limit = entry.get(lesson.entry.limit);
            limit && entry.get(lesson.entry.kind) == rule::timeLimit)
            m_ends.front() = {afterSeconds(*limit)};
    }
}

/// From where it has to brake. It may have passed that place before.
Story::Conditions Story::arrivalOf(const Cast::Driver& driver) const
{
    const Journey::Milestone end = driver.journey.milestones(m_cast.network.ways).back();
    const double speed = cruisingSpeedOf(m_cast, driver);
    const double braking = speed * speed / (2.0 * usualBraking);
    return {{nearTo(driver.id, end.point, std::max(braking, 8.0)),
             afterDistance(driver.id, std::max(0.9 * end.distance - 2.0 * braking, 0.0))}};
}

Story::Conditions Story::conditionsOf(const Object& trigger, int depth) const
{
    const TriggerType& type = exerciseTypes().trigger;
    if (depth > m_cast.triggers.size() || !m_cast.triggers.contains(trigger))
        return {};
    Conditions groups = momentOf(trigger, depth);
    for (const Object& condition : trigger.get(type.conditions)) {
        const Part part = comparisonOf(type.condition.compared, condition);
        if (!part)
            return {};
        for (std::vector<Part>& group : groups)
            group.push_back(part);
    }
    return groups;
}

Story::Conditions Story::momentOf(const Object& trigger, int depth) const
{
    const TriggerType& type = exerciseTypes().trigger;
    const Cast::Driver* student = m_cast.driver({});
    const Moment moment = trigger.get(type.when);
    Conditions groups;
    if (moment == Moment::Time) {
        groups = {{afterSeconds(trigger.get(type.time))}};
    } else if (const Cast::Driver* mover = m_cast.driver(trigger.get(type.mover));
               mover && (moment == Moment::Place || moment == Moment::Zone)) {
        for (const auto& [middle, radius] : m_cast.circlesOf(trigger))
            groups.push_back({nearTo(mover->id, middle, radius)});
    } else if (const Part part = moment == Moment::Value ? comparisonOf(type.compared, trigger) : Part()) {
        groups = {{part}};
    } else if (moment == Moment::Event
               && !conditionsOf(m_cast.out.document.find(trigger.get(type.after)), depth + 1).empty()) {
        groups = {{afterEvent(trigger.get(type.after))}};
    } else if (moment == Moment::Fault && student && trigger.get(type.fault) == road::fault::collision) {
        for (const char* kind : {"vehicle", "pedestrian"})
            groups.push_back({byEntity(student->id, "CollisionCondition", {},
                                       [kind](XmlWriter& xml) { xml.add(u"ByType", {{"type", kind}}); })});
    } else if (moment == Moment::Finish && student && !student->journey.isLoop) {
        groups = arrivalOf(*student);
        groups.front().push_back(byEntity(student->id, "StandStillCondition", {{"duration", 0.5}}));
    }
    return groups;
}

Story::Part Story::comparisonOf(const Comparison& fields, const Object& holder) const
{
    static const QHash<QString, QString> rules{
        {Comparison::above, "greaterThan"}, {Comparison::below, "lessThan"}, {Comparison::equal, "equalTo"}};
    const std::optional<Quantity> quantity = fields.quantityOf(m_cast.out.document, holder);
    const QString test = rules.value(holder.get(fields.test));
    if (!quantity || test.isEmpty())
        return {};
    const double amount = toSi(holder.get(fields.amount), quantity->unit);
    const Object object = m_cast.out.document.find(holder.get(fields.object));
    const Cast::Driver* driver = m_cast.driver(holder.get(fields.object));
    if (object.typeAs<VariableType>())
        return byValue("VariableCondition", {{"variableRef", object.id()}, {"rule", test}, {"value", amount}});
    if (object.typeAs<ExerciseType>() && quantity->name == "time")
        return byValue("SimulationTimeCondition", {{"rule", test}, {"value", amount}});
    if (driver && quantity->name == "speed")
        return byEntity(driver->id, "SpeedCondition", {{"rule", test}, {"value", amount}});
    return driver && quantity->name == "distance" && test == "greaterThan" ? afterDistance(driver->id, amount) : Part();
}

Story::Deed Story::deedOf(const Object& step) const
{
    const StepType& type = exerciseTypes().step;
    switch (step.get(type.effect)) {
    case Effect::Message:
        return {{}, command("message", step.get(type.words))};
    case Effect::Pass:
        return {{}, command("passed", step.get(type.words))};
    case Effect::Fail:
        return {{}, command("failed", step.get(type.words))};
    case Effect::Weather:
        return {{}, [&document = m_cast.out.document, weather = step.get(type.weather)](XmlWriter& xml) {
                    writeEnvironmentAction(xml, document, weather);
                }};
    case Effect::Variable:
        if (const Result<double> value = parseQuantity(step.get(type.formula), Unit::None))
            return {{}, [id = step.get(type.variable), value](XmlWriter& xml) {
                        const auto action = xml.open(u"GlobalAction/VariableAction", {{"variableRef", id}});
                        xml.add(u"SetAction", {{"value", *value}});
                    }};
        return {};
    case Effect::Order:
        return orderOf(step);
    default:
        return {};
    }
}

Story::Deed Story::orderOf(const Object& step) const
{
    const StepType& type = exerciseTypes().step;
    const QString target = step.get(type.object);
    const QString deed = step.get(type.deed);
    if (const Cast::Walker* walker = m_cast.walker(target))
        return {target, [walker](XmlWriter& xml) {
                    const auto action = xml.open(u"PrivateAction/RoutingAction/FollowTrajectoryAction");
                    const auto writeLine = [&] {
                        const Vec2 way = walker->to.xy - walker->from.xy;
                        const auto trajectory =
                            xml.open(u"TrajectoryRef/Trajectory", {{"name", walker->object.id()}, {"closed", false}});
                        const auto line = xml.open(u"Shape/Polyline");
                        for (const MapPoint* point : {&walker->from, &walker->to}) {
                            const auto vertex = xml.open(
                                u"Vertex",
                                {{"time", roundTo(glm::distance(walker->from.xy, point->xy) / walker->pace, 0.001)}});
                            writePlace(xml, *point, std::atan2(way.y, way.x));
                        }
                    };
                    writeLine();
                    xml.add(u"TimeReference/Timing",
                            {{"domainAbsoluteRelative", "relative"}, {"scale", 1}, {"offset", 0}});
                    xml.add(u"TrajectoryFollowingMode", {{"followingMode", "position"}});
                }};
    if (const Cast::Driver* driver = m_cast.driver(target); driver && (deed == "hold" || deed == "start"))
        return {driver->id,
                deed == "hold" ? speedChange(0.0, usualBraking) : speedChange(cruisingSpeedOf(m_cast, *driver), 2.0)};
    return deed == "red" || deed == "green" ? lightsOrderOf(target, deed == "green") : Deed();
}

/// For the way that the student comes.
Story::Deed Story::lightsOrderOf(const QString& junctionId, bool isGreen) const
{
    const road::Way* lane = m_cast.studentsLaneInto(junctionId);
    if (!lane)
        return {};
    const road::Junction& junction = m_cast.network.town.junctions[lane->junction];
    for (const road::Lights& lights : programOf(junction)) {
        if (lights.shownTo(lane->approach.phases) == (isGreen ? road::Colours::Green : road::Colours::Amber))
            return {{}, [controller = junction.number, phase = phaseName(lights)](XmlWriter& xml) {
                        xml.add(u"GlobalAction/InfrastructureAction/TrafficSignalAction/TrafficSignalControllerAction",
                                {{"trafficSignalControllerRef", controller}, {"phase", phase}});
                    }};
    }
    return {};
}

void Story::writeConditions(XmlWriter& xml, QStringView name, const Event& event)
{
    const auto trigger = xml.open(name);
    for (int number = 0; const std::vector<Part>& group : event.conditions) {
        const auto element = xml.open(u"ConditionGroup");
        for (const Part& part : group) {
            const bool isMoment = &part == group.data();
            const auto condition =
                xml.open(u"Condition", {{"name", QString("%1.if%2").arg(event.id).arg(++number)},
                                        {"delay", event.delay},
                                        {"conditionEdge", isMoment && event.repeats ? "rising" : "none"}});
            part(xml);
        }
    }
}

void Story::writeEvent(XmlWriter& xml, const Event& event, std::size_t deed)
{
    const QString name = deed == 0 ? event.id : QString("%1.%2").arg(event.id).arg(deed + 1);
    const auto group = xml.open(u"ManeuverGroup", {{"name", name + ".group"}, {"maximumExecutionCount", 1}});
    const auto writeActors = [&] {
        const auto actors = xml.open(u"Actors", {{"selectTriggeringEntities", false}});
        if (!event.deeds[deed].actor.isEmpty())
            xml.add(u"EntityRef", {{"entityRef", event.deeds[deed].actor}});
    };
    writeActors();
    const auto maneuver = xml.open(u"Maneuver", {{"name", name + ".maneuver"}});
    const auto element = xml.open(u"Event", {{"name", name},
                                             {"priority", "parallel"},
                                             {"maximumExecutionCount", event.repeats ? TriggerType::mostFirings : 1}});
    const auto writeAction = [&] {
        const auto action = xml.open(u"Action", {{"name", name + ".action"}});
        event.deeds[deed].action(xml);
    };
    writeAction();
    writeConditions(xml, u"StartTrigger", {name, event.conditions, event.delay, event.repeats});
}

void Story::write(XmlWriter& xml) const
{
    if (!m_triggers.empty() || !m_arrivals.empty()) {
        const auto story = xml.open(u"Story", {{"name", m_cast.exercise ? m_cast.exercise.id() : QString("drive")}});
        const auto act = xml.open(u"Act", {{"name", "act"}});
        for (const std::vector<Event>* events : {&m_triggers, &m_arrivals}) {
            for (const Event& event : *events) {
                for (std::size_t deed = 0; deed < event.deeds.size(); ++deed)
                    writeEvent(xml, event, deed);
            }
        }
        writeConditions(xml, u"StartTrigger", {"start", {{afterSeconds(0.0)}}});
    }
    writeConditions(xml, u"StopTrigger", {"end", m_ends});
}

} // namespace ww::simulators::openscenario
