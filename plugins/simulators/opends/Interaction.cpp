#include "simulators/opends/Interaction.h"

namespace ww::simulators::opends {
namespace {

using Action = Tripwire::Action;

constexpr int secondsToRead = 6;

Action messageAction(const QString& text)
{
    return {"sendMessage", {{"text", text}, {"duration", QString::number(secondsToRead)}}};
}

/// There is no order for red, so others get green.
std::vector<Action> lightActions(const Cast& cast, const QString& junctionId, bool isGreen)
{
    const road::Way* lane = cast.studentsLaneInto(junctionId);
    const std::vector<road::Furniture::Light> lights = lightsOf(cast);
    std::vector<Action> actions;
    for (std::size_t i = 0; lane && i < lights.size(); ++i) {
        if (lights[i].junction == lane->junction && ((lights[i].phases & lane->approach.phases) != 0) == isGreen)
            actions.push_back({"requestGreenTrafficLight", {{"trafficLightID", lightId(i)}}});
    }
    return actions;
}

std::vector<Action> actionsFor(const Cast& cast, const Object& step)
{
    const StepType& type = exerciseTypes().step;
    const QString target = step.get(type.object);
    const Cast::Driver* driver = target.isEmpty() ? nullptr : cast.driver(target);
    switch (step.get(type.effect)) {
    case Effect::Message:
        return {messageAction(step.get(type.words))};
    case Effect::Pass:
    case Effect::Fail:
        return {messageAction(step.get(type.words)), {"shutDownSimulation", {}, secondsToRead}};
    case Effect::Order:
        if (cast.walker(target)
            || (driver && driver != cast.drivers.data() && driver->waits && step.get(type.deed) == "start"))
            return {{"moveTraffic", {{"trafficObjectID", target}, {"wayPointID", goPoint}}}};
        if (const QString deed = step.get(type.deed); deed == "red" || deed == "green")
            return lightActions(cast, target, deed == "green");
        return {};
    default:
        return {};
    }
}

bool timesBraking(const Cast& cast, const Object& trigger)
{
    const ExerciseType& type = exerciseTypes().exercise;
    return std::ranges::any_of(cast.exercise.get(type.rules), [&](const Object& entry) {
        return entry.get(type.entry.kind) == rule::reaction && entry.get(type.entry.after) == trigger.id()
               && entry.get(type.entry.handling) == "brake";
    });
}

class Wirer
{
public:
    explicit Wirer(const Cast& cast) : m_cast(cast), m_route(cast.drivers.front().journey.milestones(cast.network.ways))
    {}

    void addTrigger(const Object& trigger)
    {
        double delay = 0.0;
        const std::vector<std::pair<MapPoint, double>> circles = circlesOf(trigger, delay);
        if (circles.size() != 1) {
            m_cast.omitTrigger(trigger);
            return;
        }
        const auto& [middle, radius] = circles.front();
        const bool isRepeated = trigger.get(m_type.repeats) && trigger.get(m_type.when) != Moment::Time;
        Tripwire wire{"trigger_" + portableName(trigger.id()), middle, radius, {}, isRepeated};
        for (const Object& step : trigger.get(m_type.steps)) {
            const std::vector<Action> actions = actionsFor(m_cast, step);
            if (actions.empty() && step.get(m_type.step.effect) != Effect::Nothing)
                m_cast.omitStep(trigger, step);
            wire.actions.insert(wire.actions.end(), actions.begin(), actions.end());
        }
        if (timesBraking(m_cast, trigger))
            wire.actions.push_back({"measureTimeUntilBrake", {{"triggerName", trigger.id()}}});
        for (Action& action : wire.actions)
            action.delay += delay;
        if (!wire.actions.empty())
            wires.push_back(std::move(wire));
    }

    void addRoute()
    {
        constexpr double warning = 60.0;
        double limit = 0.0;
        for (const Journey::Milestone& each : m_route) {
            if (std::exchange(limit, each.limit) != each.limit)
                addAt(each, {"setCurrentSpeedLimit",
                             {{"speedLimit", QString::number(qRound(fromSi(limit, Unit::KmPerHour)))}}});
        }
        const road::CarSpec* car = m_cast.student;
        for (const road::Instruction& each :
             car ? road::Itinerary(m_cast.network.town, m_cast.network.ways, car->start, car->route).instructions
                 : std::vector<road::Instruction>())
            addAt(*std::ranges::lower_bound(m_route.begin(), m_route.end() - 1, each.distance - warning, {},
                                            &Journey::Milestone::distance),
                  messageAction(each.text));
    }

    std::vector<Tripwire> wires;

private:
    /// A time is counted from the start, where the car touches a box at once.
    std::vector<std::pair<MapPoint, double>> circlesOf(const Object& trigger, double& delay, int depth = 0) const
    {
        if (depth > m_cast.triggers.size() || !m_cast.triggers.contains(trigger)
            || !trigger.get(m_type.conditions).isEmpty())
            return {};
        delay += Cast::delayOf(trigger);
        switch (trigger.get(m_type.when)) {
        case Moment::Time:
            delay += trigger.get(m_type.time);
            return {{m_route.front().point, 3.0}};
        case Moment::Place:
        case Moment::Zone:
            if (const QString mover = trigger.get(m_type.mover); !mover.isEmpty() && mover != m_cast.drivers.front().id)
                return {};
            return m_cast.circlesOf(trigger);
        case Moment::Event:
            return circlesOf(m_cast.out.document.find(trigger.get(m_type.after)), delay, depth + 1);
        default:
            return {};
        }
    }

    void addAt(const Journey::Milestone& place, const Action& action)
    {
        wires.push_back({QString("route_%1").arg(++m_count), place.point, 1.5, {action}, action.name != "sendMessage"});
    }

    const TriggerType& m_type = exerciseTypes().trigger;
    const Cast& m_cast;
    std::vector<Journey::Milestone> m_route;
    int m_count = 0;
};

} // namespace

std::vector<road::Furniture::Light> lightsOf(const Cast& cast)
{
    std::vector<road::Furniture::Light> lights = cast.network.furniture.lights;
    std::erase_if(lights, std::mem_fn(&road::Furniture::Light::isForWalkers));
    return lights;
}

QString lightId(std::size_t index)
{
    return QString("light_%1").arg(index + 1);
}

std::vector<Tripwire> tripwiresOf(const Cast& cast)
{
    Wirer wirer(cast);
    for (const Object& trigger : cast.triggers)
        wirer.addTrigger(trigger);
    wirer.addRoute();
    return std::move(wirer.wires);
}

} // namespace ww::simulators::opends
