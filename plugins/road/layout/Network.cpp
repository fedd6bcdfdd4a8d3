#include "road/layout/Network.h"

#include "path/PathEdits.h"
#include "road/models/CarModels.h"

namespace ww::road {
namespace {

std::optional<Vec2> placeOnTheMap(const Document& document, const Object& object)
{
    if (const auto* located = object.typeAs<LocatedType>())
        return located->position(object);
    const auto* anchored = object.typeAs<AnchoredType>();
    const std::optional<double> distance = anchored ? distanceAlong(document, object) : std::nullopt;
    return distance ? std::optional(Curve(document.find(object.get(anchored->path))).position(*distance))
                    : std::nullopt;
}

/// On the kerb lane of a street that is nearest to a stance, and goes its way.
Spot kerbLaneAt(const Network& network, const Street& street, const Stance& stance)
{
    Spot best;
    for (int lane = 0; lane < network.ways.laneCount(); ++lane) {
        const Way& way = network.ways[lane];
        for (std::size_t i = 0;
             network.town.roads[way.road].streetId == street.object.id() && way.outer == none && i < way.samples.size();
             ++i) {
            const double s = double(i) * way.spacing();
            if (const double gap = glm::distance(way.samples[i].point.xy, stance.xy);
                gap < best.gap && glm::dot(way.directionAt(s), stance.direction) > 0.0)
                best = {lane, std::clamp(s - stance.toLocal(way.samples[i].point.xy).x, 4.0, way.length - 2.0), gap};
        }
    }
    return best;
}

/// In its direction if the street allows that.
Spot startOf(const Network& network, const Object& car, const Street& street, double distance, Problems& problems)
{
    const CarType& type = types().car;
    const Stance stance = type.sign(car) > 0.0 ? street.stanceAt(distance) : street.stanceAt(distance).reversed();
    const auto [road, s] = network.town.roadAt(street, distance);
    const End ahead = type.sign(car) > 0.0 ? End::Finish : End::Start;
    const bool isAgainst = road != none && !network.town.roads[road].leadsTo(ahead);
    Spot best = kerbLaneAt(network, street, isAgainst ? stance.reversed() : stance);
    if (isAgainst && best.way != none) {
        Problem& problem = problems.emplace_back(asWarning(car.problem(
            Tr::tr("“%1” faces against a one-way street, so it starts the other way round.").arg(car.title()),
            Tr::tr("Turn it round."), type.direction.index)));
        problem.fix =
            Fix{Tr::tr("Turn It Round"), car.id(), {type.sign(car) > 0.0 ? "direction=backward" : "direction=forward"}};
    }
    for (int lane = 1; best.way != none && lane < car.get(type.lane) && network.ways[best.way].inner != none; ++lane)
        best.way = network.ways[best.way].inner;
    return best;
}

} // namespace

RoadUsers::RoadUsers(const Document& document, NetworkPtr streets, Problems& problems) : network(std::move(streets))
{
    for (const Object& car : document.ofType(types().car))
        addCar(document, car, problems);
    addCrowds(document, problems);
}

void RoadUsers::addCar(const Document& document, const Object& car, Problems& problems)
{
    constexpr double furthestFromStreet = 60.0;
    const CarType& type = types().car;
    const Ways& ways = network->ways;
    const auto warn = [&](const QString& cause, const QString& mend, int property) {
        problems << asWarning(car.problem(cause, mend, property));
    };
    const auto site = network->town.siteOf(car, problems);
    const Spot start = site ? startOf(*network, car, *site->first, site->second, problems) : Spot();
    if (site && start.way == none)
        warn(Tr::tr("The street of “%1” has no lane outside its junctions, so the car is left out.").arg(car.title()),
             Tr::tr("Put it on a longer street."), type.path.index);
    if (start.way == none)
        return;
    if (const auto other = std::ranges::find_if(
            cars,
            [&](const CarSpec& each) { return each.start.way == start.way && std::abs(each.start.s - start.s) < 5.0; });
        other != cars.end())
        warn(Tr::tr("“%1” stands in the same place as “%2”.").arg(car.title(), other->object.title()),
             Tr::tr("Move one of them."), type.at.index);

    CarSpec& spec = cars.emplace_back(CarSpec{car,
                                              start,
                                              {},
                                              car.get(type.body),
                                              toSi(car.get(type.mass), Unit::Tonne),
                                              toSi(car.get(type.power), Unit::Kilowatt),
                                              car.get(type.grip),
                                              car.get(type.isManual),
                                              cockpitModel(car.get(type.paint), network->town.traffic)});
    for (const Object& waypoint : car.get(type.route)) {
        const Object place = document.find(waypoint.get(type.waypoint.place));
        const std::optional<Vec2> xy = placeOnTheMap(document, place);
        if (const Spot spot = xy ? ways.nearestLane(*xy) : Spot(); spot.gap <= furthestFromStreet)
            spec.route.emplace_back(ways, spot, place.title());
        else if (xy)
            warn(Tr::tr("“%1” is not near any street, so “%2” does not drive there.").arg(place.title(), car.title()),
                 Tr::tr("Move it to a street."), type.route.index);
        else
            warn(Tr::tr("A place on the route of “%1” is not chosen.").arg(car.title()), Tr::tr("Choose a marker."),
                 type.route.index);
    }
    if (const Itinerary itinerary(network->town, ways, start, spec.route); itinerary.reached < spec.route.size())
        warn(Tr::tr("No street leads “%1” to “%2”.").arg(car.title(), spec.route[itinerary.reached].title),
             Tr::tr("Join the streets, look for a one-way street that is in the way, or turn the car round."),
             type.route.index);
}

void RoadUsers::addCrowds(const Document& document, Problems& problems)
{
    const TrafficType& type = types().traffic;
    const Ways& ways = network->ways;
    const Objects objects = document.ofType(type);
    for (int lane = 0; !objects.isEmpty() && lane < ways.laneCount(); ++lane) {
        const Way& way = ways[lane];
        const int count = way.circuit == none ? 0 : static_cast<int>(std::lround(way.length / lanePerCar));
        for (int i = 0; i < count; ++i) {
            const double s = way.length * (i + 0.5) / count;
            const Vec2 xy = way.pointAt(s).xy;
            if (std::ranges::none_of(
                    way.holds,
                    [&](const Way::Hold& hold) { return s > hold.part.low - 5.0 && s < hold.part.high + 5.0; })
                && std::ranges::none_of(cars, [&](const CarSpec& car) {
                       return glm::distance(ways[car.start.way].pointAt(car.start.s).xy, xy) < 20.0;
                   }))
                berths.push_back({lane, s});
        }
    }
    auto room = static_cast<int>(berths.size());
    for (const Object& object : objects) {
        const Crowd& crowd = crowds.emplace_back(Crowd{object.id(), std::min(object.get(type.cars), room),
                                                       network->footways.empty() ? 0 : object.get(type.pedestrians)});
        room -= crowd.cars;
        if (crowd.cars == object.get(type.cars))
            continue;
        Problem& problem = problems.emplace_back(asWarning(object.problem(
            Tr::tr("The streets have room for only %n car(s) of “%1”.", nullptr, crowd.cars).arg(object.title()),
            Tr::tr("Ask for fewer, or draw more streets. Traffic keeps to those that it can come back from."),
            type.cars.index)));
        problem.fix = Fix{Tr::tr("Use That Many"), object.id(), {QString("cars=%1").arg(crowd.cars)}};
    }
}

} // namespace ww::road
