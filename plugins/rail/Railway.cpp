#include "rail/Railway.h"

namespace ww::rail {
namespace {

auto travelOrder(const Site& site)
{
    return std::tuple(site.track, site.sign, site.distance * site.sign);
}

std::optional<Site> siteOf(const Object& object, const std::vector<Track>& tracks, Problems& problems)
{
    const AnchoredType& type = *object.typeAs<AnchoredType>();
    const auto track = std::ranges::find(tracks, object.get(type.path), &Track::id);
    const std::optional<double> distance =
        track == tracks.end() ? std::nullopt : locate(object, *track->path, problems);
    if (!distance)
        return std::nullopt;
    return Site{static_cast<std::size_t>(track - tracks.begin()), *distance, type.sign(object)};
}

Signal readSignal(const Object& object, const Site& site)
{
    const SignalType& type = types().signal;
    return {.id = object.id(),
            .title = object.title(),
            .site = site,
            .kind = object.get(type.kind),
            .aspect = object.get(type.aspect),
            .trigger = type.triggerOf(object),
            .triggerDistance = object.get(type.triggerDistance),
            .triggerTime = object.get(type.triggerTime),
            .laterAspect = object.get(type.laterAspect)};
}

TrainSpec readTrain(const Object& object, const Site& site)
{
    const TrainType& type = types().train;
    const auto si = [&](Field<double> field) { return toSi(object.get(field), type.property(field.index).unit); };
    return {.id = object.id(),
            .title = object.title(),
            .start = site,
            .isStudents = object.get(type.isStudents),
            .cars = object.get(type.cars),
            .mass = si(type.mass),
            .power = si(type.power),
            .effort = si(type.effort),
            .topSpeed = si(type.topSpeed),
            .braking = si(type.braking)};
}

void linkSignals(std::vector<Signal>& list)
{
    std::ranges::stable_sort(list, {}, [](const Signal& signal) { return travelOrder(signal.site); });
    for (std::size_t next = list.size(); next-- > 1;) {
        if (Signal& signal = list[next - 1]; signal.site.goesSameWay(list[next].site))
            signal.nextMain = list[next].kind == SignalKind::Main ? next : list[next].nextMain;
    }
}

} // namespace

Railway Railway::read(const Document& document, const QHash<QString, PathPtr>& paths, Problems& problems)
{
    Railway railway;
    for (const Object& track : document.ofType(types().track)) {
        if (const PathPtr path = paths.value(track.id()))
            railway.tracks.push_back({track.id(), path, toSi(track.get(types().track.speedLimit), Unit::KmPerHour)});
    }
    for (const Object& signal : document.ofType(types().signal)) {
        if (const std::optional<Site> site = siteOf(signal, railway.tracks, problems))
            railway.signalList.push_back(readSignal(signal, *site));
    }
    for (const Object& train : document.ofType(types().train)) {
        if (const std::optional<Site> site = siteOf(train, railway.tracks, problems))
            railway.trains.push_back(readTrain(train, *site));
    }
    linkSignals(railway.signalList);
    return railway;
}

Pose Railway::frame(const Site& site, double behind) const
{
    const Pose along = tracks[site.track].path->frame(site.distance - site.sign * behind);
    return site.sign > 0.0 ? along : along.turned(pi);
}

double Railway::gapToEnd(const Site& site) const
{
    return site.gapTo(site.sign > 0.0 ? tracks[site.track].path->length() : 0.0);
}

std::optional<std::size_t> Railway::mainAhead(const Site& site) const
{
    const auto next = std::ranges::lower_bound(signalList, travelOrder(site), {},
                                               [](const Signal& signal) { return travelOrder(signal.site); });
    if (next == signalList.end() || !next->site.goesSameWay(site))
        return std::nullopt;
    return next->kind == SignalKind::Main ? static_cast<std::size_t>(next - signalList.begin()) : next->nextMain;
}

} // namespace ww::rail
