#include "rail/RailChecks.h"

#include "rail/SignalModel.h"
#include "rail/Train.h"

namespace ww::rail {
namespace {

std::optional<Problem> checkDistant(const Signal& signal, const Railway& railway, const Object& object)
{
    const SignalType& type = types().signal;
    if (!signal.nextMain)
        return object.problem(
            Tr::tr("“%1” has no main signal after it, so it always warns of a stop.").arg(signal.title),
            Tr::tr("Place a main signal further on, or turn this one round."), type.kind.index);
    const Signal& main = railway.signalList[*signal.nextMain];
    const double gap = signal.site.gapTo(main.site.distance);
    if (gap < warningDistance - 0.5)
        return object.problem(
            Tr::tr("“%1” stands only %2 before “%3”.").arg(signal.title, displayText(gap, Unit::Metre, 0), main.title),
            Tr::tr("Move them at least %1 apart.").arg(displayText(warningDistance, Unit::Metre)), type.at.index);
    return std::nullopt;
}

std::optional<Problem> checkMain(const Signal& signal, const Object& object)
{
    if (signal.trigger == Trigger::Never || signal.aspect != signal.laterAspect)
        return std::nullopt;
    return object.problem(Tr::tr("“%1” changes to what it already shows.").arg(signal.title),
                          Tr::tr("Let it show something else at first, such as stop."),
                          types().signal.laterAspect.index);
}

std::optional<Problem> checkCurves(const Track& track, const Object& object)
{
    constexpr double leastRadius = 80.0;
    // What cant, and the pull that passengers put up with, allow together.
    constexpr double sidewaysAcceleration = 1.85;
    const auto [radius, distance] = track.path->curve().tightestBend();
    const QString where = displayText(distance, Unit::Metre, 0);
    if (radius < leastRadius)
        return object.problem(
            Tr::tr("“%1” bends too sharply for a train, %2 from its start.").arg(object.title(), where),
            Tr::tr("Move the points there apart, or make their handles automatic."), types().track.points.index);
    const double safeSpeed = std::sqrt(sidewaysAcceleration * radius);
    if (safeSpeed >= track.speedLimit)
        return std::nullopt;
    return object.problem(
        Tr::tr("“%1” has a curve of %2 radius, %3 from its start, that is too tight for its speed limit.")
            .arg(object.title(), displayText(radius, Unit::Metre, 0), where),
        Tr::tr("Ease the curve, or lower the limit to %1.")
            .arg(displayText(5.0 * std::floor(fromSi(safeSpeed, Unit::KmPerHour) / 5.0), Unit::KmPerHour)),
        types().track.speedLimit.index);
}

std::optional<Problem> checkSighting(const Signal& signal, const Railway& railway, const Ground& ground,
                                     const Object& object)
{
    constexpr double secondsInSight = 7.0;
    constexpr int steps = 24;
    const double distance = secondsInSight * railway.tracks[signal.site.track].speedLimit;
    if (railway.gapToEnd({signal.site.track, signal.site.distance, -signal.site.sign}) < distance)
        return std::nullopt;
    const Vec3 lamp = mastPose(railway.frame(signal.site)).toWorld({0.0, 0.0, 4.0});
    const Vec3 eye = railway.frame(signal.site, distance).toWorld({0.0, 0.0, 2.75});
    for (int step = 1; step < steps; ++step) {
        if (ground.altitudeOf(glm::mix(eye, lamp, double(step) / steps)) < 0.0)
            return object.problem(Tr::tr("The ground hides “%1” from a driver who is %2 before it.")
                                      .arg(signal.title, displayText(distance, Unit::Metre, 0)),
                                  Tr::tr("Move it to where the line is straighter, or out of the cutting."),
                                  types().signal.at.index);
    }
    return std::nullopt;
}

std::optional<Problem> checkStudent(const Railway& railway, const Document& document)
{
    const auto marked = std::ranges::find_if(railway.trains, &TrainSpec::isStudents);
    if (railway.trains.size() < 2 || std::ranges::count_if(railway.trains, &TrainSpec::isStudents) == 1)
        return std::nullopt;
    const TrainSpec& driven = marked == railway.trains.end() ? railway.trains.front() : *marked;
    return document.find(driven.id).problem(
        Tr::tr("It is not clear which train is the student’s, so “%1” is taken.").arg(driven.title),
        Tr::tr("Tick “The student’s” on exactly one."), types().train.isStudents.index);
}

} // namespace

Problems checkRailway(const Railway& railway, const Document& document, const Ground& ground)
{
    Problems problems;
    const auto warn = [&problems](const std::optional<Problem>& problem) {
        if (problem)
            problems << asWarning(*problem);
    };
    for (const Track& track : railway.tracks)
        warn(checkCurves(track, document.find(track.id)));
    warn(checkStudent(railway, document));
    for (const Signal& signal : railway.signalList) {
        const Object object = document.find(signal.id);
        warn(signal.kind == SignalKind::Main ? checkMain(signal, object) : checkDistant(signal, railway, object));
        warn(checkSighting(signal, railway, ground, object));
    }
    for (auto train = railway.trains.begin(); train != railway.trains.end(); ++train) {
        const auto other = std::find_if(railway.trains.begin(), train,
                                        [&](const TrainSpec& spec) { return Train(spec).touches(Train(*train)); });
        if (other != train)
            problems << document.find(train->id).problem(
                Tr::tr("“%1” stands inside “%2”.").arg(train->title, other->title),
                Tr::tr("Move one of them along the track."), types().train.at.index);
    }
    return problems;
}

} // namespace ww::rail
