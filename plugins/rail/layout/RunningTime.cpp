#include "rail/layout/RunningTime.h"

namespace ww::rail {
namespace {

Journey straightOn(const Network& network, const Footprint& start)
{
    Journey journey{start, {start.head().way}, network.length(start.head().way) - start.front};
    while (true) {
        const Way way = journey.ways.back();
        const std::vector<Passage>& passages = network.nodeAfter(way).passages;
        const auto passage =
            std::ranges::find_if(passages, [way](const Passage& each) { return each.after(way) != none; });
        if (passage == passages.end() || std::ranges::count(journey.ways, passage->after(way)) > 0)
            return journey;
        journey.length += network.length(journey.ways.emplace_back(passage->after(way)));
    }
}

Journey towards(const Network& network, const Footprint& start, const Destination& destination)
{
    Journey journey{start, {start.head().way}, -start.front};
    for (double from = start.front; destination.offsetOn(journey.ways.back()).value_or(-1.0) < from; from = 0.0) {
        const Way way = journey.ways.back();
        journey.length += network.length(way);
        journey.ways.push_back(network.nodeAfter(way).passages[destination.passageAfter(way)].after(way));
    }
    journey.length += destination.offsetOn(journey.ways.back()).value_or(0.0);
    return journey;
}

/// All that a journey passes over, from the train's rear at the start.
Footprint sweptBy(const Journey& journey, const Network& network)
{
    Footprint swept = journey.start;
    swept.front += journey.length;
    for (std::size_t i = 1; i < journey.ways.size() && swept.front > network.length(swept.ways.back()); ++i) {
        swept.front -= network.length(swept.ways.back());
        swept.ways.push_back(journey.ways[i]);
    }
    return swept;
}

Result<double> timeOver(const Journey& journey, const Consist& consist, const Network& network, const Object& train)
{
    const auto steps = static_cast<std::size_t>(std::ceil(journey.length)) + 2;
    const double stride = journey.length / double(steps);
    const auto body = static_cast<std::size_t>(std::min(consist.length / std::max(stride, 0.1), 1e5));
    const Footprint swept = sweptBy(journey, network);

    // Sample `body` is the front at the start.
    std::vector<double> limits;
    std::vector<double> heights;
    std::vector<double> curvatures;
    for (std::size_t i = 0; i <= body + steps; ++i) {
        const Site site = network.siteOf(swept.at(double(body + steps - i) * stride, network));
        const Track& track = *network.tracks()[site.track];
        limits.push_back(std::ranges::lower_bound(track.permanentZones(), std::min(site.distance, track.length()), {},
                                                  [](const SpeedZone& zone) { return zone.distances.high; })
                             ->speed);
        heights.push_back(track.path().profile().height(site.distance));
        curvatures.push_back(track.curvature(site.distance));
    }
    std::vector<double> allowed(steps + 1, 0.0);
    for (std::size_t i = steps; i-- > 0;)
        allowed[i] = std::min({std::ranges::min(std::span(limits).subspan(i, body + 1)), consist.topSpeed,
                               std::sqrt(allowed[i + 1] * allowed[i + 1] + 2.0 * consist.plannedBraking * stride)});

    double time = 0.0;
    double speed = 0.0;
    for (std::size_t i = 0; i < steps && stride > 0.0; ++i) {
        const double force = consist.effortAt(speed) - consist.resistanceAt(speed, curvatures[i + body / 2])
                             - gravity * consist.mass * (heights[i + body] - heights[i]) / consist.length;
        const double squared = speed * speed + 2.0 * force / consist.inertia * stride;
        if (squared <= 0.0)
            return train.problem(Tr::tr("“%1” stalls %2 after a start.")
                                     .arg(train.title(), displayText(double(i) * stride, Unit::Metre, 0)),
                                 Tr::tr("Make it lighter or stronger, or ease the gradient."));
        const double next = std::min(std::sqrt(squared), allowed[i + 1]);
        time += 2.0 * stride / (std::exchange(speed, next) + next);
    }
    return time;
}

} // namespace

std::vector<Journey> planJourneys(const Railway& railway, const TrainSpec& train)
{
    const Network& network = railway.network;
    if (train.calls.empty())
        return {straightOn(network, train.start)};
    std::vector<Journey> journeys;
    Footprint footprint = train.start;
    for (const Call& call : train.calls) {
        const Destination& destination = call.station->destination;
        if (destination.costFrom(footprint.head(), network) == infinity)
            footprint = footprint.turned(network);
        if (destination.costFrom(footprint.head(), network) == infinity)
            break;
        const Journey& journey = journeys.emplace_back(towards(network, footprint, destination));
        // Wagons that are coupled make it longer.
        const double gained =
            call.station->wagons == none ? 0.0 : Consist(railway.trains[call.station->wagons].vehicles).length;
        footprint = sweptBy(journey, network);
        footprint.shorten(std::max(journey.length - gained, 0.0), network);
    }
    return journeys;
}

Result<double> shortestRunningTime(const Railway& railway)
{
    if (railway.student == none)
        return Problem{Tr::tr("The scenario has no train to time."), Tr::tr("Place one on a track, or import one.")};
    const TrainSpec& train = railway.trains[railway.student];
    const std::vector<Journey> journeys = planJourneys(railway, train);
    if (journeys.size() < train.calls.size())
        return train.object.problem(
            Tr::tr("“%1” cannot reach “%2”.").arg(train.object.title(), train.calls[journeys.size()].station->title),
            Tr::tr("Join the tracks between them, or change its timetable."));
    double total = 0.0;
    for (const Journey& journey : journeys) {
        const Result<double> time = timeOver(journey, Consist(train.vehicles), railway.network, train.object);
        if (!time)
            return time.problem();
        total += *time;
    }
    return total;
}

} // namespace ww::rail
