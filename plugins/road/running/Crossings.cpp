#include "road/running/Crossings.h"

#include "road/models/CarModels.h"
#include "road/running/Following.h"

namespace ww::road {
namespace {

using Stage = GateState::Stage;

double paceOf(const Gate& gate)
{
    return toSi(gate.object.get(types().pedestrian.speed), Unit::KmPerHour);
}

/// On from where they have come to, and back only from a dead end.
void chooseStep(Walker& walker, const std::vector<Footstep>& footways)
{
    const std::vector<Footstep::Link>& links = footways[walker.to].links;
    Footstep::Link chosen{walker.from, walker.gate};
    double sum = 0.0;
    for (const Footstep::Link& link : links) {
        const double weight = link.to == walker.from ? 1e-6 : (link.gate == none ? 1.0 : 0.5);
        sum += weight;
        if (draw(walker.luck) * sum < weight)
            chosen = link;
    }
    walker.from = std::exchange(walker.to, chosen.to);
    walker.gate = chosen.gate;
    walker.waited = chosen.gate == none ? 0.0 : thoughtSeconds;
}

enum class Hindrance { None, Coming, Standing };

Hindrance hindranceAt(const Traffic& traffic, int gate)
{
    Hindrance worst = Hindrance::None;
    const auto consider = [&](const Agent& agent, double s, const Range& part) {
        const double gap = part.low - s - Bodywork::nose;
        if (s - agent.size().tail() < part.high && (gap < 0.0 || brakingFor(agent.speed, gap) > 2.4))
            worst = std::max(worst, agent.isStanding() ? Hindrance::Standing : Hindrance::Coming);
    };
    for (const int way : traffic.ways.through(gate)) {
        for (const Way::Hold& hold : traffic.ways[way].holds) {
            for (const auto& [s, agent] : hold.gate == gate ? traffic.marksOn(way) : std::span<const Traffic::Mark>())
                consider(traffic.agents[agent], s, hold.part);
        }
    }
    return worst;
}

bool hasWalkersGreen(const Traffic& traffic, const Gate& gate)
{
    return gate.approach.sign != Sign::Lights || traffic.lights[gate.junction].isBroken
           || traffic.lights[gate.junction].letsWalk(gate.approach.phases);
}

struct Demand {
    bool isWaitedAt = false;
    bool isWalkedOn = false;
};

void stepZebra(Traffic& traffic, int index, const Demand& demand)
{
    constexpr double carsTurn = 6.0;
    GateState& state = traffic.gates[index];
    if (demand.isWalkedOn || (state.stage == Stage::Shut && state.seconds < 0.5))
        return;
    const bool isWanted = demand.isWaitedAt && hasWalkersGreen(traffic, traffic.town.gates[index])
                          && state.stage != Stage::Shut && (state.stage == Stage::Asked || state.seconds > carsTurn);
    const Hindrance hindrance = isWanted ? hindranceAt(traffic, index) : Hindrance::Standing;
    // A car that stands on it may be waiting for another crossing, and that for this one.
    if (hindrance == Hindrance::Standing)
        state.enter(Stage::Open);
    else
        state.enter(hindrance == Hindrance::None && state.stage == Stage::Asked ? Stage::Shut : Stage::Asked);
}

void stepBarriers(GateState& state)
{
    constexpr double flashingFirst = 7.0;
    constexpr double boomSeconds = 7.0;
    const bool isWanted = !state.isBroken && (state.awaitsTrain || state.isOrderedShut);
    const bool isLowering =
        isWanted && (state.stage == Stage::Shut || (state.stage == Stage::Asked && state.seconds > flashingFirst));
    state.boom = std::clamp(state.boom + (isLowering ? 1.0 : -1.0) * thoughtSeconds / boomSeconds, 0.0, 1.0);
    if (isLowering || state.boom > 0.0)
        state.enter(Stage::Shut);
    else
        state.enter(isWanted ? Stage::Asked : Stage::Open);
}

void stepWalker(Walker& walker, const Traffic& traffic)
{
    constexpr double patience = 90.0;
    const std::vector<Footstep>& footways = traffic.users.network->footways;
    if (walker.isWaiting()) {
        const GateState& state = traffic.gates[walker.gate];
        const bool mayGo = traffic.town.gates[walker.gate].kind == Gate::Kind::Railway
                               ? state.stage == Stage::Open
                               : state.stage == Stage::Shut && state.seconds < 3.0;
        walker.waited = mayGo ? 0.0 : walker.waited + thoughtSeconds;
        if (walker.waited > patience) {
            std::swap(walker.from, walker.to);
            chooseStep(walker, footways);
        }
        return;
    }
    walker.walked += walker.speed * thoughtSeconds;
    walker.strides += walker.speed * thoughtSeconds;
    if (const double length = glm::distance(footways[walker.from].point.xy, footways[walker.to].point.xy);
        walker.walked >= length) {
        chooseStep(walker, footways);
        walker.walked = walker.isWaiting() ? 0.0 : walker.walked - length;
    }
}

Person personOf(const Traffic& traffic, const Walker& walker, double ahead)
{
    const MapPoint& from = traffic.users.network->footways[walker.from].point;
    const MapPoint& to = traffic.users.network->footways[walker.to].point;
    const double more = walker.isWaiting() ? 0.0 : walker.speed * ahead;
    const double share = std::min((walker.walked + more) / std::max(glm::distance(from.xy, to.xy), 0.01), 1.0);
    const Vec2 direction = directionOr(to.xy - from.xy, {1.0, 0.0});
    const bool isInStreet = walker.gate != none && share > 0.12 && share < 0.88
                            && traffic.town.gates[walker.gate].kind != Gate::Kind::Railway;
    // Each keeps to their own side, so that two who meet pass each other.
    const Vec2 xy = glm::mix(from.xy, to.xy, share) - leftOf(direction) * (0.15 + 0.04 * walker.clothes);
    return {traffic.users.crowds[walker.crowd].id,
            {xy, glm::mix(from.height, to.height, share) - (isInStreet ? kerbHeight : 0.0)},
            direction,
            walker.isWaiting() ? 0.0 : walker.strides + more,
            walker.clothes,
            0.93 + 0.016 * walker.clothes,
            isInStreet};
}

Person personAt(const Traffic& traffic, const Gate& gate, const GateState& state, double ahead)
{
    const PedestrianType& type = types().pedestrian;
    const double side = type.sign(gate.object) * (traffic.town.traffic == Hand::Right ? -1.0 : 1.0);
    const double walked =
        std::clamp(state.walked + (isStepping(gate, state) ? paceOf(gate) * ahead : 0.0), 0.0, gate.walkLength());
    const double left = side * (gate.walkLength() / 2.0 - walked);
    const bool isInStreet = std::abs(left) < gate.halfWidth();
    MapPoint point = gate.pointAt({0.0, left});
    point.height += isInStreet || gate.street->cross.pavements.at(left > 0.0 ? 1 : 0) == 0.0 ? 0.0 : kerbHeight;
    return {gate.object.id(),
            point,
            -side * leftOf(gate.stance().direction),
            isStepping(gate, state) ? walked : 0.0,
            0,
            gate.object.get(type.isChild) ? 0.68 : 1.0,
            isInStreet};
}

} // namespace

void addWalkers(Traffic& traffic, std::uint64_t seed)
{
    const std::vector<Footstep>& footways = traffic.users.network->footways;
    for (int crowd = 0; crowd < std::ssize(traffic.users.crowds); ++crowd) {
        for (int i = 0; i < traffic.users.crowds[crowd].pedestrians; ++i) {
            Walker& walker = traffic.walkers.emplace_back(
                Walker{.crowd = crowd, .luck = hashOf(seed, QStringView(traffic.users.crowds[crowd].id), -1 - i)});
            walker.from = walker.to = static_cast<int>(draw(walker.luck) * double(footways.size()));
            walker.speed = 1.1 + 0.5 * draw(walker.luck);
            walker.clothes = static_cast<int>(draw(walker.luck) * clothesCount);
            chooseStep(walker, footways);
        }
    }
}

void watchForTrains(Traffic& traffic, const TrainWatch& secondsUntil)
{
    for (std::size_t i = 0; i < traffic.gates.size(); ++i) {
        const Gate& gate = traffic.town.gates[i];
        if (gate.kind != Gate::Kind::Railway)
            continue;
        double due = infinity;
        for (const Gate::Rails& rails : gate.rails)
            due = std::min(due, secondsUntil(rails.trackId, rails.part));
        const LevelCrossingType& type = types().levelCrossing;
        const double warning = (gate.object ? gate.object : Object(type, {})).get(type.warning);
        GateState& state = traffic.gates[i];
        // It does not open again just because the train slows down a little.
        state.awaitsTrain = due < (state.awaitsTrain ? 2.0 * warning : warning + 1.0);
        state.hasTrain = due == 0.0;
    }
}

void stepCrossings(Traffic& traffic)
{
    std::vector<Demand> demands(traffic.gates.size());
    for (Walker& walker : traffic.walkers) {
        stepWalker(walker, traffic);
        if (walker.gate != none)
            (walker.isWaiting() ? demands[walker.gate].isWaitedAt : demands[walker.gate].isWalkedOn) = true;
    }
    for (int i = 0; i < std::ssize(traffic.gates); ++i) {
        const Gate& gate = traffic.town.gates[i];
        GateState& state = traffic.gates[i];
        state.seconds += thoughtSeconds;
        if (gate.kind == Gate::Kind::Railway) {
            stepBarriers(state);
        } else if (gate.kind == Gate::Kind::Zebra) {
            stepZebra(traffic, i, demands[i]);
        } else {
            state.walked += isStepping(gate, state) ? paceOf(gate) * thoughtSeconds : 0.0;
            state.enter(isStepping(gate, state) ? Stage::Shut : Stage::Open);
        }
    }
}

void forEachPerson(const Traffic& traffic, double ahead, const std::function<void(const Person&)>& visit)
{
    for (const Walker& walker : traffic.walkers)
        visit(personOf(traffic, walker, ahead));
    for (std::size_t i = 0; i < traffic.gates.size(); ++i) {
        if (const Gate& gate = traffic.town.gates[i]; gate.kind == Gate::Kind::Pedestrian)
            visit(personAt(traffic, gate, traffic.gates[i], ahead));
    }
}

bool isStepping(const Gate& gate, const GateState& state)
{
    return state.walked >= 0.0 && state.walked < gate.walkLength();
}

} // namespace ww::road
