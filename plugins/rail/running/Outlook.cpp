#include "rail/running/Outlook.h"

namespace ww::rail {
namespace {

/// The gaps to the two ends of some distances along a way's track, nearest first.
Range gapsTo(const Network& network, Way way, double start, const Range& distances)
{
    const Range& own = network.edge(way).distances;
    return way % 2 == 0 ? Range{start + distances.low - own.low, start + distances.high - own.low}
                        : Range{start + own.high - distances.high, start + own.high - distances.low};
}

/// How far before the end of a way a train has to stand, to be clear of the junction there.
double foulingLength(const Network& network, Way way)
{
    const std::vector<Edge::Foul>& fouls = network.edge(way).fouls;
    const auto foul = std::ranges::find(fouls, reversed(way), &Edge::Foul::leg);
    return foul == fouls.end() ? 0.0 : foul->distances.high - foul->distances.low;
}

} // namespace

Outlook::Outlook(const Traffic& traffic, int train, double range)
{
    const Network& network = traffic.network;
    const Train& own = traffic.trains[train];
    const Position head = own.leading(network).head();
    const Station* station = own.call() && own.call()->station->wagons == none ? own.call()->station : nullptr;
    double lastLimit = -1.0;
    double start = -head.offset;
    for (Way way = head.way; start < range;) {
        ways.emplace_back(start, way);
        addZones(traffic, way, start, lastLimit);
        addTrains(traffic, train, way, start);
        if (const std::optional<double> offset = station ? station->destination.offsetOn(way) : std::nullopt;
            offset && start + *offset > -20.0)
            targets.push_back({Kind::Call, start + *offset, 0.0});
        start += network.length(way);
        addSignal(traffic, way, start);

        const Way next = network.next(way, traffic.interlocking.states());
        const Lock* lock = next == none ? nullptr : traffic.interlocking.lockOn(next);
        if (network.nodeAfter(way).isJunction() ? !lock || lock->train != train
                                                : lock && lock->train != train && lock->from != way)
            targets.push_back({Kind::Unlocked, start - foulingLength(network, way), 0.0});
        if (next == none) {
            targets.push_back({Kind::End, start, 0.0});
            break;
        }
        way = next;
    }
}

void Outlook::addZones(const Traffic& traffic, Way way, double start, double& lastLimit)
{
    const Network& network = traffic.network;
    const double end = start + network.length(way);
    const auto isAhead = [&](const Range& gaps) { return gaps.high > std::max(start, 0.0) && gaps.low < end; };
    const std::vector<SpeedZone>& zones = network.track(way).zones();
    for (std::size_t i = 0; i < zones.size(); ++i) {
        const SpeedZone& zone = zones[way % 2 == 0 ? i : zones.size() - 1 - i];
        if (const Range gaps = gapsTo(network, way, start, zone.distances);
            isAhead(gaps) && std::exchange(lastLimit, zone.speed) != zone.speed && std::max(gaps.low, start) > 0.0)
            targets.push_back(
                {zone.isTemporary ? Kind::TemporaryLimit : Kind::Limit, std::max(gaps.low, start), zone.speed});
    }
    for (const SpeedZone& curve : network.track(way).tightCurves()) {
        if (const Range gaps = gapsTo(network, way, start, curve.distances); isAhead(gaps))
            targets.push_back({Kind::Curve, std::max({gaps.low, start, 0.0}), curve.speed});
    }
}

void Outlook::addTrains(const Traffic& traffic, int train, Way way, double start)
{
    for (const int other : traffic.interlocking.trainsOn(way)) {
        const Train& theirs = traffic.trains[other];
        for (std::size_t i = 0; other != train && i < theirs.footprint.ways.size(); ++i) {
            if (edgeOf(theirs.footprint.ways[i]) != edgeOf(way))
                continue;
            // One that faces this train may be coming, so each has half of the way.
            const bool mayCome = theirs.isDriven() && (theirs.footprint.ways[i] != way) != theirs.duty.isBacking
                                 && !(theirs.isStanding() && traffic.trains[train].isShunting());
            if (const Range gaps = gapsTo(traffic.network, way, start, theirs.footprint.spanOn(i, traffic.network));
                gaps.high > 0.0)
                targets.push_back({Kind::Train, mayCome ? gaps.low / 2.0 : gaps.low, 0.0, other});
        }
    }
}

void Outlook::addSignal(const Traffic& traffic, Way way, double gap)
{
    const int main = traffic.railway.masts[way].main;
    if (main != none && nextMain == none) {
        nextMain = main;
        toMain = gap;
    }
    if (const int stop = traffic.signalling.stopAt(way); stop != none)
        targets.push_back({Kind::Signal, gap, 0.0, stop});
    else if (main != none && traffic.signalling.shown(main).speed < infinity)
        targets.push_back({Kind::Signal, gap, traffic.signalling.shown(main).speed, main});
}

const Outlook::Target* Outlook::stopSignal() const
{
    const auto found = std::ranges::find_if(
        targets, [](const Target& target) { return target.kind == Kind::Signal && target.speed == 0.0; });
    return found == targets.end() ? nullptr : &*found;
}

double Outlook::heightAt(double gap, const Network& network) const
{
    const auto& [start, way] =
        *(std::ranges::upper_bound(ways, gap, {}, [](const auto& each) { return each.first; }) - 1);
    return network.track(way).path().profile().height(
        network.siteOf({way, std::min(gap - start, network.length(way))}).distance);
}

double Outlook::downhillTo(const Target& target, const Network& network) const
{
    const double gap = std::max(target.gap, 1.0);
    return std::max(gravity * (heightAt(0.0, network) - heightAt(gap, network)) / gap, 0.0);
}

bool isOverridden(const Outlook::Target& target, const Train& train, double time)
{
    return target.kind == Outlook::Kind::Signal && target.speed == 0.0 && time < train.protection.overrideUntil
           && target.gap < 500.0;
}

double secondsToReach(const Traffic& traffic, int train, const QString& trackId, Range part)
{
    constexpr double range = 8000.0;
    constexpr double briskStart = 1.0;
    const Network& network = traffic.network;
    const Train& own = traffic.trains[train];
    const auto isOn = [&](Way way, const Range& span) {
        return span.high > part.low && span.low < part.high && network.track(way).object().id() == trackId;
    };
    for (std::size_t i = 0; !own.cars.empty() && i < own.footprint.ways.size(); ++i) {
        if (isOn(own.footprint.ways[i], own.footprint.spanOn(i, network)))
            return 0.0;
    }
    if (!own.isDriven() || (own.isStanding() && own.levers.power == 0.0))
        return infinity;
    const double speed = std::abs(own.speed);
    const double top = std::max({speed, own.speedLimit(network), 1.0});
    const double gathering = (top * top - speed * speed) / (2.0 * briskStart);
    for (const auto& [start, way] : Outlook(traffic, train, range).ways) {
        const double gap = gapsTo(network, way, start, part).low;
        if (gap > 0.0 && isOn(way, network.edge(way).distances))
            return (std::sqrt(speed * speed + 2.0 * briskStart * std::min(gap, gathering)) - speed) / briskStart
                   + std::max(gap - gathering, 0.0) / top;
    }
    return infinity;
}

double brakingRange(const Train& train)
{
    const double speed = std::abs(train.speed) + 5.0;
    return 600.0 + 15.0 * speed + speed * speed / (0.5 * train.fullBraking());
}

} // namespace ww::rail
