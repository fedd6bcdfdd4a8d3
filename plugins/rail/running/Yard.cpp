#include "rail/running/Yard.h"

namespace ww::rail {
namespace {

/// The standing train that touches the front of a footprint, or none.
int touching(const Traffic& traffic, int train, Footprint footprint)
{
    constexpr double slack = 0.6;
    footprint.advance(slack, traffic.network, traffic.interlocking.states());
    for (int other = 0; other < std::ssize(traffic.trains); ++other) {
        if (other != train && traffic.trains[other].isStanding()
            && footprint.overlap(traffic.trains[other].footprint, traffic.network) > 0.0)
            return other;
    }
    return none;
}

bool coupleAtFront(Traffic& traffic, int index)
{
    Train& train = traffic.trains[index];
    const int found = touching(traffic, index, train.footprint);
    if (found == none || found == traffic.student)
        return false;
    Train& other = traffic.trains[found];
    Footprint probe = train.footprint;
    probe.advance(1.0, traffic.network, traffic.interlocking.states());
    if (!other.footprint.covers(probe.ways.back()))
        other.turnRound(traffic.network);
    SwitchStates states = traffic.interlocking.states();
    train.cab += static_cast<int>(other.cars.size());
    train.cars.insert(train.cars.begin(), other.cars.begin(), other.cars.end());
    train.weigh();
    train.footprint = Footprint::behind(other.footprint.head(), train.consist.length, traffic.network, states)
                          .value_or(train.footprint);
    other = {.spec = other.spec};
    traffic.interlocking.releaseAll(found);
    return true;
}

Vec2 besideTrain(const Traffic& traffic, const Train& train, double behindFront, double toTheRight = 0.0)
{
    const Site site = traffic.network.siteOf(train.footprint.at(behindFront, traffic.network));
    const Curve& curve = traffic.network.tracks()[site.track]->path().curve();
    return curve.position(site.distance)
           + turnedClockwise(curve.direction(site.distance) * site.sign, pi / 2.0) * toTheRight;
}

double cabDoor(const Train& train)
{
    const Vehicle& vehicle = *train.cars[train.cab].vehicle;
    return train.startOf(train.cab) + std::min(1.5 - vehicle.eye.y, vehicle.length / 2.0);
}

} // namespace

void couple(Traffic& traffic, int index)
{
    Train& train = traffic.trains[index];
    if (!train.isStanding())
        return;
    if (!coupleAtFront(traffic, index)) {
        train.turnRound(traffic.network);
        coupleAtFront(traffic, index);
        train.turnRound(traffic.network);
    }
    traffic.interlocking.releaseAll(index);
    traffic.interlocking.detect();
}

void uncouple(Traffic& traffic, int index, int joint)
{
    Train& train = traffic.trains[index];
    if (!train.isStanding() || joint < 1 || joint >= std::ssize(train.cars))
        return;
    const double ahead = train.startOf(joint);
    Train front{.cars = {train.cars.begin(), train.cars.begin() + joint}, .footprint = train.footprint};
    Train rear{.cars = {train.cars.begin() + joint, train.cars.end()},
               .footprint = train.footprint.turned(traffic.network)};
    front.footprint.shorten(train.consist.length - ahead, traffic.network);
    rear.footprint.shorten(ahead, traffic.network);
    rear.footprint = rear.footprint.turned(traffic.network);

    const bool keepsFront = train.cab < joint;
    train.cars = (keepsFront ? front : rear).cars;
    train.footprint = (keepsFront ? front : rear).footprint;
    train.cab -= keepsFront ? 0 : joint;
    train.weigh();
    const auto spare =
        std::ranges::find_if(traffic.trains, [](const Train& each) { return !each.spec && each.cars.empty(); });
    ((spare == traffic.trains.end() ? traffic.trains.emplace_back() : *spare) = keepsFront ? rear : front).weigh();
    traffic.interlocking.releaseAll(index);
    traffic.interlocking.detect();
}

void changeEnds(Traffic& traffic, int index)
{
    Train& train = traffic.trains[index];
    if (!train.isStanding() || train.walker.isOut)
        return;
    train.turnRound(traffic.network);
    train.cab = static_cast<int>(std::ranges::find_if(train.cars, [](const Car& car) { return car.vehicle->hasCab(); })
                                 - train.cars.begin());
    train.levers = {.lightsOn = train.levers.lightsOn};
}

std::optional<std::pair<int, int>> wrongHandSwitch(const Traffic& traffic, int index)
{
    constexpr double furthest = 400.0;
    const Train& train = traffic.trains[index];
    if (!train.call())
        return std::nullopt;
    const Destination& destination = train.call()->station->destination;
    const Position head = train.leading(traffic.network).head();
    double gap = -head.offset;
    for (Way way = head.way;
         destination.passageAfter(way) != none && (gap += traffic.network.length(way)) < furthest;) {
        const Node& node = traffic.network.nodeAfter(way);
        const int passage = destination.passageAfter(way);
        if (node.isByHand && traffic.interlocking.states()[traffic.network.endOf(way)] != passage)
            return std::pair(traffic.network.endOf(way), passage);
        way = node.passages[passage].after(way);
    }
    return std::nullopt;
}

Chore choreAt(const Traffic& traffic, int index)
{
    const Train& train = traffic.trains[index];
    Chore chore;
    double nearest = 5.0;
    const auto consider = [&](const Vec2& xy, Chore::Kind kind, int which, const QString& text) {
        if (const double gap = glm::distance(xy, train.walker.xy); gap < nearest) {
            nearest = gap;
            chore = {kind, which, text};
        }
    };
    for (int node = 0; node < std::ssize(traffic.network.nodes()); ++node) {
        if (const Node& junction = traffic.network.nodes()[node]; junction.isByHand)
            consider(junction.xy, Chore::Kind::Switch, node, Tr::tr("Throw %1").arg(junction.title));
    }
    if (!train.isStanding())
        return chore;

    for (int joint = 1; joint < std::ssize(train.cars); ++joint)
        consider(besideTrain(traffic, train, train.startOf(joint)), Chore::Kind::Uncouple, joint,
                 Tr::tr("Uncouple here"));
    for (const bool isRear : {false, true}) {
        if (touching(traffic, index, isRear ? train.footprint.turned(traffic.network) : train.footprint) != none)
            consider(besideTrain(traffic, train, isRear ? train.consist.length : 0.0), Chore::Kind::Couple, none,
                     Tr::tr("Couple"));
    }
    // The cab has a key of its own, so any other work comes first.
    if (chore.kind == Chore::Kind::None)
        consider(besideTrain(traffic, train, cabDoor(train)), Chore::Kind::Cab, none, Tr::tr("Climb into the cab"));
    return chore;
}

void doChore(Traffic& traffic, int index, Blackboard& board)
{
    Train& train = traffic.trains[index];
    const Chore chore = train.walker.isOut ? choreAt(traffic, index) : Chore();
    traffic.interlocking.detect();
    if (chore.kind == Chore::Kind::Cab)
        train.walker = {};
    else if (chore.kind == Chore::Kind::Couple)
        couple(traffic, index);
    else if (chore.kind == Chore::Kind::Uncouple)
        uncouple(traffic, index, chore.index);
    else if (const Refusal refusal = chore.kind == Chore::Kind::Switch
                                         ? traffic.interlocking.throwSwitch(chore.index, true)
                                         : Refusal::None;
             refusal != Refusal::None)
        board.announce(
            traffic.objectOf(train).id(),
            Tr::tr("%1 does not move. %2").arg(traffic.network.nodes()[chore.index].title, refusalText(refusal)));
}

void leaveOrBoard(Traffic& traffic, int index, Blackboard& board)
{
    Train& train = traffic.trains[index];
    const Vec2 door = besideTrain(traffic, train, cabDoor(train), 2.6);
    if (train.walker.isOut && glm::distance(train.walker.xy, door) < 7.0) {
        train.walker = {};
    } else if (train.walker.isOut) {
        board.announce(
            traffic.objectOf(train).id(),
            Tr::tr("The cab is %1 away.").arg(displayText(glm::distance(train.walker.xy, door), Unit::Metre, 0)));
    } else if (!train.isStanding() || train.levers.brake == 0) {
        board.announce(traffic.objectOf(train).id(), Tr::tr("Stop and apply the brake before you leave the cab."));
    } else {
        const Vec2 ahead = besideTrain(traffic, train, cabDoor(train) - 1.0, 2.6) - door;
        train.walker = {true, door, std::atan2(ahead.x, ahead.y)};
    }
}

Walker walked(Walker walker, double seconds)
{
    constexpr double metresPerSecond = 3.0;
    constexpr double radiansPerSecond = 1.6;
    walker.heading += walker.turning * radiansPerSecond * seconds;
    walker.xy += turnedClockwise({0.0, walker.pace * metresPerSecond * seconds}, walker.heading);
    return walker;
}

} // namespace ww::rail
