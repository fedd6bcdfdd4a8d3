#include "simulators/Cast.h"

#include "road/edits/Joining.h"
#include "sim/exercise/Wording.h"

namespace ww::simulators {
namespace {

const ScenarioExporter& formatOf(const Export& out)
{
    return *out.options.typeAs<ScenarioExporter>();
}

} // namespace

Cast::Cast(const Export& ofExport) : out(ofExport), network(out.layer<road::RoadLayer>()->network())
{
    const QString chosen = out.options.get(formatOf(out).exercise);
    exercise = chosen.isEmpty() ? exercisesIn(out.document).value(0) : out.document.find(chosen);
    const road::RoadUsers& users = out.layer<road::RoadLayer>()->users();
    addCars(users);
    addCrowds(users);
    addWalkers();
    if (exercise)
        addTriggers();
    for (const Object& other : out.document.all(isVehicle)) {
        if (!other.typeAs<road::CarType>())
            out.omit(other, Tr::tr("“%1” is left out, because it is not a car."));
    }
    for (const road::Gate& gate : network.town.gates) {
        if (gate.kind == road::Gate::Kind::Railway)
            out.omit(gate.object ? gate.object : gate.street->object,
                     Tr::tr("The level crossing at “%1” has no barriers that move."));
    }
    for (const Object& other : exercisesIn(out.document)) {
        if (other.id() != exercise.id())
            out.omit(other, Tr::tr("The exercise “%1” is left out."), Tr::tr("Export again, and choose it."));
    }
}

void Cast::addCars(const road::RoadUsers& users)
{
    const road::CarType& type = road::types().car;
    const ExerciseType& lesson = exerciseTypes().exercise;
    QStringList absent;
    for (const Object& each : exercise ? exercise.get(lesson.absent) : Objects())
        absent << each.get(lesson.absence.vehicle);
    const QString named = exercise ? exercise.get(lesson.vehicle) : QString();
    for (const road::CarSpec& car : users.cars) {
        const QString& id = car.object.id();
        if (absent.contains(id))
            continue;
        const bool isStudents = !student && (named.isEmpty() ? car.object.get(type.isStudents) : named == id);
        student = isStudents ? &car : student;
        drivers.insert(isStudents ? drivers.begin() : drivers.end(),
                       {id, car.object, car.body, car.object.get(type.paint), car.mass, car.object.get(type.isWaiting),
                        car.route.empty() ? Journey::about(network.ways, car.start, Random(hashOf(id)))
                                          : Journey::along(network.ways, car.start, car.route)});
    }
}

void Cast::addCrowds(const road::RoadUsers& users)
{
    std::vector<road::Spot> berths = users.berths;
    int room = out.options.get(formatOf(out).mostCars);
    for (const road::RoadUsers::Crowd& crowd : users.crowds) {
        const Object object = out.document.find(crowd.id);
        Random random(hashOf(crowd.id));
        const int count = std::min(crowd.cars, room);
        room -= count;
        for (int i = 0; i < count && !out.progress.isCancelled(); ++i) {
            // A round that needs no turning circle suits other simulators better.
            Journey journey;
            for (int tries = 0; tries < 12 && (tries == 0 || journey.turnsRound(network.ways)); ++tries) {
                std::swap(berths[static_cast<std::size_t>(random.between(0.0, double(berths.size())))], berths.back());
                journey = Journey::about(network.ways, berths.back(), Random(hashOf(crowd.id, i, tries)));
            }
            drivers.push_back({.id = QString("%1_%2").arg(crowd.id).arg(i + 1),
                               .object = object,
                               .body = road::Body(random.between(0.0, 4.0)),
                               .paint = road::Paint(random.between(0.0, 8.0)),
                               .journey = journey});
            berths.pop_back();
        }
        if (count < crowd.cars)
            out.omit(object, Tr::tr("%n car(s) of “%1” are left out.", nullptr, crowd.cars - count),
                     Tr::tr("Allow more cars in traffic."));
        if (crowd.pedestrians > 0)
            out.omit(object, Tr::tr("The pedestrians of “%1” are left out."),
                     Tr::tr("Those that are placed one by one are written."));
    }
}

void Cast::addWalkers()
{
    const road::PedestrianType& type = road::types().pedestrian;
    for (const road::Gate& gate : network.town.gates) {
        if (gate.kind != road::Gate::Kind::Pedestrian)
            continue;
        const double left =
            type.sign(gate.object) * (network.town.traffic == Hand::Right ? -0.5 : 0.5) * gate.walkLength();
        walkers.push_back({gate.object, gate.pointAt({0.0, left}), gate.pointAt({0.0, -left}),
                           toSi(gate.object.get(type.speed), Unit::KmPerHour),
                           gate.object.get(type.isChild) ? 1.2 : 1.75});
    }
}

void Cast::addTriggers()
{
    const ExerciseTypes& types = exerciseTypes();
    for (const Object& trigger : partsOf(out.document, exercise.id(), types.trigger)) {
        const bool picks = trigger.get(types.trigger.picksOne) && trigger.get(types.trigger.steps).size() > 1;
        if (picks || !trigger.get(types.trigger.isArmed) || !trigger.get(types.trigger.guard).isEmpty()) {
            omitTrigger(trigger);
            continue;
        }
        triggers << trigger;
        if (trigger.get(types.trigger.spread) > 0.0)
            out.omit(trigger, Tr::tr("The random delay of “%1” is fixed at its mean."));
    }
    for (const Object& variation : partsOf(out.document, exercise.id(), types.variation))
        out.omit(variation, Tr::tr("The variation “%1” is left out, so every run is alike."));
    out.omit(exercise, Tr::tr("The briefing, the objectives and the marking of “%1” are left out."));
    if (!exercise.get(types.exercise.start).isEmpty())
        out.omit(exercise, Tr::tr("“%1” starts where its car stands, and not at its later starting place."));
}

const Cast::Driver* Cast::driver(const QString& id) const
{
    const auto found = std::ranges::find(drivers, id.isEmpty() && student ? student->object.id() : id, &Driver::id);
    return found == drivers.end() ? nullptr : &*found;
}

const Cast::Walker* Cast::walker(const QString& id) const
{
    const auto found = std::ranges::find(walkers, id, [](const Walker& each) { return each.object.id(); });
    return found == walkers.end() ? nullptr : &*found;
}

const road::Way* Cast::studentsLaneInto(const QString& junctionId) const
{
    const auto apron = std::ranges::find(network.town.aprons, junctionId,
                                         [](const road::Apron& each) { return each.node.object.id(); });
    if (!student || junctionId.isEmpty() || apron == network.town.aprons.end() || apron->junction == road::none)
        return nullptr;
    const std::vector<Journey::Leg>& legs = drivers.front().journey.legs;
    const auto leg = std::ranges::find(legs, apron->junction,
                                       [this](const Journey::Leg& each) { return network.ways[each.lane].junction; });
    return leg == legs.end() ? nullptr : &network.ways[leg->lane];
}

std::optional<MapPoint> Cast::placeOf(const QString& id) const
{
    const Object object = out.document.find(id);
    std::optional<Vec2> xy = object.typeAs<AnchoredType>() ? road::placeOnStreet(out.document, object) : std::nullopt;
    if (const auto* located = object.typeAs<LocatedType>())
        xy = located->position(object);
    return xy ? std::optional(MapPoint{*xy, out.ground.heightAt(*xy)}) : std::nullopt;
}

std::vector<std::pair<MapPoint, double>> Cast::circlesOf(const Object& trigger) const
{
    constexpr double mostCircles = 30.0;
    const TriggerType& type = exerciseTypes().trigger;
    const ZoneType& zoneType = exerciseTypes().zone;
    if (trigger.get(type.when) == Moment::Place) {
        const std::optional<MapPoint> place = placeOf(trigger.get(type.place));
        return place ? std::vector{std::pair(*place, trigger.get(type.within))}
                     : std::vector<std::pair<MapPoint, double>>();
    }
    const Object zone = out.document.find(trigger.get(type.zone));
    const double steps = zone ? std::ceil(2.0 * zone.get(zoneType.length) / zone.get(zoneType.radius)) : infinity;
    std::vector<std::pair<MapPoint, double>> circles;
    for (int i = 0; steps <= mostCircles && i <= steps; ++i) {
        const Vec2 xy = zoneType.position(zone)
                        + turnedClockwise({0.0, zone.get(zoneType.length)}, glm::radians(zone.get(zoneType.heading)))
                              * (steps > 0.0 ? i / steps - 0.5 : 0.0);
        circles.emplace_back(MapPoint{xy, out.ground.heightAt(xy)}, zone.get(zoneType.radius));
    }
    return circles;
}

double Cast::delayOf(const Object& trigger)
{
    return trigger.get(exerciseTypes().trigger.delay) + trigger.get(exerciseTypes().trigger.spread) / 2.0;
}

void Cast::omitTrigger(const Object& trigger) const
{
    out.summary.omissions << asWarning(
        trigger.problem(Tr::tr("The trigger “%1” is left out, because %2 cannot say this: %3")
                            .arg(trigger.title(), formatOf(out).label(), sentenceOf(out.document, trigger)),
                        {}));
}

void Cast::omitStep(const Object& trigger, const Object& step) const
{
    out.summary.omissions << asWarning(
        trigger.problem(Tr::tr("An action of “%1” is left out, because %2 cannot do it: %3.")
                            .arg(trigger.title(), formatOf(out).label(), stepText(out.document, step)),
                        {}));
}

std::vector<road::Lights> programOf(const road::Junction& junction)
{
    road::Junction even = junction;
    even.offset = 0.0;
    std::vector<road::Lights> program;
    for (road::Lights lights = road::Lights::atStart(even); program.size() < 3 * even.phases.size();
         lights.step(even, lights.left))
        program.push_back(lights);
    return program;
}

} // namespace ww::simulators
