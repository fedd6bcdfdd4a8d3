#include "rail/layout/Railway.h"

namespace ww::rail {
namespace {

Range reachOf(const Object& object, const Site& site)
{
    const double half = object.get(object.typeAs<ReachType>()->length) / 2.0;
    return {site.distance - half, site.distance + half};
}

template <typename List, typename IdOf>
int indexWithId(const List& list, const QString& id, IdOf idOf)
{
    const auto found = std::ranges::find(list, id, idOf);
    return found == list.end() || id.isEmpty() ? none : static_cast<int>(found - list.begin());
}

const auto objectId = [](const auto& thing) { return thing.object.id(); };

} // namespace

Railway::Railway(const Document& document, const QHash<QString, PathPtr>& paths, const Shelf& shelf,
                 const Railway* previous, Problems& problems)
{

    for (const Object& track : document.ofType(types().track)) {
        if (const PathPtr path = paths.value(track.id())) {
            m_trackIndices.insert(track.id(), static_cast<int>(m_paths.size()));
            m_paths.push_back(path);
        }
    }
    std::vector<Meeting> meetings;
    std::vector<TrackPtr> tracks = readTracks(document, meetings, previous, problems);
    readSignals(document, shelf, problems);
    std::vector<Site> cuts(signalList.size());
    std::ranges::transform(signalList, cuts.begin(), &Signal::site);
    std::vector<Network::Named> switches;
    for (const Object& object : document.ofType(types().junction)) {
        if (const std::optional<Site> site = siteOf(object, problems))
            switches.push_back({object, m_paths[site->track]->curve().position(site->distance)});
    }
    network = Network(std::move(tracks), meetings, cuts, switches);
    startingStates = network.startingStates();
    for (std::size_t i = 0; i < cuts.size(); ++i)
        signalList[i].site = cuts[i];
    linkSignals(problems);

    for (const Object& object : document.ofType(types().platform)) {
        if (const std::optional<Site> site = siteOf(object, problems))
            platforms.push_back({object,
                                 site->track,
                                 {std::max(reachOf(object, *site).low, 0.0),
                                  std::min(reachOf(object, *site).high, m_paths[site->track]->length())}});
    }
    readTrains(document, shelf, problems);
    resolveConditions();
}

std::optional<Site> Railway::siteOf(const Object& anchored, Problems& problems) const
{
    const AnchoredType& type = *anchored.typeAs<AnchoredType>();
    const int track = m_trackIndices.value(anchored.get(type.path), none);
    const std::optional<double> distance = track == none ? std::nullopt : locate(anchored, *m_paths[track], problems);
    return distance ? std::optional(Site{track, *distance, type.sign(anchored)}) : std::nullopt;
}

std::vector<TrackPtr> Railway::readTracks(const Document& document, std::vector<Meeting>& meetings,
                                          const Railway* previous, Problems& problems)
{
    std::vector<Curve> curves;
    std::ranges::transform(m_paths, std::back_inserter(curves), &Path::curve);
    meetings = findMeetings(curves);
    std::erase_if(meetings, [this](const Meeting& meeting) {
        const auto height = [&](std::size_t part) {
            return m_paths[meeting.parts[part].line]->profile().height(meeting.parts[part].distance);
        };
        const auto isOffGround = [&](std::size_t part) {
            return m_paths[meeting.parts[part].line]->stretchAt(meeting.parts[part].distance) != nullptr;
        };
        return meeting.isCrossing && (std::abs(height(0) - height(1)) > 3.0 || isOffGround(0) != isOffGround(1));
    });

    std::vector<Track::Surroundings> around(m_paths.size());
    for (const Meeting& meeting : meetings) {
        for (const Meeting::Part& part : meeting.parts)
            around[part.line].junctions.push_back(part.distance);
    }
    for (const Object& object : document.ofType(types().limit)) {
        if (const std::optional<Site> site = siteOf(object, problems))
            around[site->track].limits.push_back(
                {reachOf(object, *site), si(object, types().limit.speed), object.get(types().limit.isTemporary)});
    }
    std::vector<TrackPtr> tracks(m_paths.size());
    for (const auto& [id, i] : m_trackIndices.asKeyValueRange()) {
        const Box near = m_paths[i]->curve().bounds().grown(6.0);
        std::ranges::copy_if(m_paths, std::back_inserter(around[i].neighbours),
                             [&, own = m_paths[i]](const PathPtr& other) {
                                 return other != own && other->curve().bounds().touches(near);
                             });
        const int was = previous ? previous->m_trackIndices.value(id, none) : none;
        const bool isSame =
            was != none && previous->network.tracks()[was]->isMadeFrom(document.find(id), m_paths[i], around[i]);
        tracks[i] = isSame ? previous->network.tracks()[was]
                           : std::make_shared<const Track>(document.find(id), m_paths[i], around[i]);
    }
    return tracks;
}

void Railway::readSignals(const Document& document, const Shelf& shelf, Problems& problems)
{
    for (const Object& kind : document.ofType(stockTypes().signalKind))
        m_kinds.try_emplace(kind.id(), kind, shelf, problems);
    for (const Object& object : document.ofType(types().signal)) {
        const Object kind = findStock(document, stockTypes().signalKind, object.get(types().signal.kind));
        if (const std::optional<Site> site = siteOf(object, problems); site && kind)
            signalList.push_back({.object = object,
                                  .kind = &m_kinds.try_emplace(kind.id(), kind, shelf, problems).first->second,
                                  .site = *site,
                                  .trigger = object.get(types().signal.trigger)});
    }
}

void Railway::linkSignals(Problems& problems)
{
    masts.resize(network.wayCount());
    for (int i = 0; i < std::ssize(signalList); ++i) {
        Signal& signal = signalList[i];
        signal.way = network.positionOf(signal.site).way;
        signal.mast = m_paths[signal.site.track]
                          ->frame(signal.site.distance)
                          .turned(signal.site.sign > 0.0 ? 0.0 : pi)
                          .moved({2.6, 0.0, 0.0});
        Mast& mast = masts[signal.way];
        int& slot = *std::array{&mast.main, &mast.distant, &mast.shunting}.at(static_cast<std::size_t>(signal.role()));
        if (slot == none)
            slot = i;
        else
            problems << asWarning(
                signal.object.problem(Tr::tr("“%1” stands where “%2” does, and has no effect.")
                                          .arg(signal.object.title(), signalList[slot].object.title()),
                                      Tr::tr("Move or delete one of them."), types().signal.at.index));
    }
    for (Signal& signal : signalList) {
        if (signal.role() != SignalRole::Distant)
            signal.routes = findRoutes(network, masts, signal.way,
                                       signal.role() == SignalRole::Main ? RouteKind::Train : RouteKind::Shunting);
    }
}

void Railway::readTrains(const Document& document, const Shelf& shelf, Problems& problems)
{
    constexpr std::size_t mostVehicles = 200;
    const TrainType& type = types().train;
    for (const Object& object : document.ofType(type)) {
        const std::optional<Site> site = siteOf(object, problems);
        if (!site)
            continue;
        TrainSpec train{.object = object,
                        .brakeMode = object.get(type.brakeMode),
                        .isShunting = object.get(type.isShunting),
                        .isProtected = object.get(type.isProtected),
                        .departure = object.get(type.departure)};
        for (const Object& some : object.get(type.vehicles)) {
            if (const Object kind = findStock(document, stockTypes().vehicle, some.get(type.entry.vehicle)))
                train.vehicles.insert(train.vehicles.end(), some.get(type.entry.count),
                                      &m_vehicles.try_emplace(kind.id(), kind, shelf).first->second);
        }
        if (train.vehicles.empty() || train.vehicles.size() > mostVehicles) {
            problems << object.problem(
                Tr::tr("“%1” has %n vehicle(s).", nullptr, static_cast<int>(train.vehicles.size())).arg(object.title()),
                Tr::tr("Give it from 1 to %1.").arg(mostVehicles), type.vehicles.index);
            continue;
        }
        const double length = Consist(train.vehicles).length;
        const Position asked = network.positionOf(*site);
        const std::optional<Footprint> footprint = Footprint::behind(asked, length, network, startingStates);
        if (!footprint) {
            problems << object.problem(
                Tr::tr("“%1” is longer than its line.").arg(object.title()),
                Tr::tr("Make the line at least %1 long.").arg(displayText(std::ceil(length), Unit::Metre)));
            continue;
        }
        if (footprint->head().way != asked.way || footprint->front > asked.offset + 0.5)
            problems << asWarning(object.problem(
                Tr::tr("“%1” sticks out past the end of its line, so it stands further in.").arg(object.title()),
                Tr::tr("Move it, or make the line longer."), type.at.index));
        train.start = *footprint;
        trains.push_back(std::move(train));
    }
    for (TrainSpec& train : trains)
        readTimetable(train, document);
    const auto rank = [&](const TrainSpec& train) {
        return train.hasCab() ? 1 + int(train.object.get(type.isStudents)) : 0;
    };
    if (const auto best = std::ranges::max_element(trains, {}, rank); best != trains.end() && rank(*best) > 0)
        student = static_cast<int>(best - trains.begin());
}

void Railway::readTimetable(TrainSpec& train, const Document& document)
{
    const CallType& type = types().call;
    for (const Object& call : train.object.get(types().train.stops)) {
        const QString id = call.get(type.place);
        if (const std::optional<Station> station =
                m_stations.contains(id) ? std::nullopt : stationAt(document.find(id)))
            m_stations.emplace(id, *station);
        if (m_stations.contains(id) && id != train.object.id())
            train.calls.push_back({&m_stations.at(id), call.get(type.departure).value_or(0.0), call.get(type.leave),
                                   call.get(type.arrival).value_or(0.0)});
    }
}

std::optional<Station> Railway::stationAt(const Object& place) const
{
    Problems reported;
    const std::optional<Site> site = place.typeAs<AnchoredType>() ? siteOf(place, reported) : std::nullopt;
    if (!site)
        return std::nullopt;
    Station station{.id = place.id(), .title = place.title(), .wagons = indexWithId(trains, place.id(), objectId)};
    const auto at = [&](double distance, double sign) { return network.positionOf({site->track, distance, sign}); };
    std::vector<Position> ends{at(site->distance, 1.0), at(site->distance, -1.0)};
    if (const int platform = indexWithId(platforms, place.id(), objectId); platform != none) {
        const Range& reach = platforms[platform].distances;
        const double margin = std::min(8.0, (reach.high - reach.low) / 2.0);
        ends = {at(reach.high - margin, 1.0), at(reach.low + margin, -1.0)};
        station.length = reach.high - reach.low;
        station.isPlatform = true;
    } else if (station.wagons != none) {
        // Their far end, so that it is still ahead when the buffers touch.
        ends = {trains[station.wagons].start.head(), trains[station.wagons].start.turned(network).head()};
    } else if (place.typeAs<SignalType>()) {
        ends = {at(site->distance - 20.0 * site->sign, site->sign)};
    }
    station.destination = Destination(network, ends);
    return station;
}

void Railway::resolveConditions()
{
    for (Signal& signal : signalList) {
        const QString id = signal.object.get(types().signal.watched);
        const Test test = signal.object.get(types().signal.test);
        if (test == Test::IsDiverging)
            signal.watched = indexWithId(network.nodes(), id, &Node::id);
        else
            signal.watched =
                test == Test::IsClear ? indexWithId(signalList, id, objectId) : indexWithId(trains, id, objectId);
    }
}

std::pair<int, double> Railway::mainAfter(Way way, const SwitchStates& states) const
{
    double distance = 0.0;
    for (int steps = 0; steps < network.wayCount(); ++steps) {
        if (way = network.next(way, states); way == none)
            break;
        distance += network.length(way);
        if (masts[way].main != none)
            return {masts[way].main, distance};
    }
    return {none, distance};
}

int Railway::indexOf(const Vehicle& vehicle) const
{
    return static_cast<int>(std::distance(m_vehicles.begin(), std::ranges::find_if(m_vehicles, [&](const auto& entry) {
                                              return &entry.second == &vehicle;
                                          })));
}

} // namespace ww::rail
