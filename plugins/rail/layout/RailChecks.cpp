#include "rail/layout/RailChecks.h"

#include "document/text/ValueWriter.h"
#include "path/LineIndex.h"
#include "rail/layout/RunningTime.h"

namespace ww::rail {
namespace {

QString metres(double distance)
{
    return displayText(distance, Unit::Metre, 0);
}

class Inspection
{
public:
    Inspection(const Railway& railway, const Document& document, const Ground& ground)
        : m_railway(railway)
        , m_network(railway.network)
        , m_document(document)
        , m_ground(ground)
    {}

    Problems run()
    {
        for (const TrackPtr& track : m_network.tracks())
            checkCurves(*track);
        checkEnds();
        checkSwitches();
        for (const Signal& signal : m_railway.signalList) {
            signal.role() == SignalRole::Distant ? checkDistant(signal) : checkGuard(signal);
            if (signal.role() != SignalRole::Shunting)
                checkSighting(signal);
        }
        for (const TrainSpec& train : m_railway.trains)
            checkTrain(train);
        checkStudent();
        return m_problems;
    }

private:
    Problem& warn(const Object& object, const QString& cause, const QString& mend, int index = -1)
    {
        return m_problems.emplace_back(asWarning(object.problem(cause, mend, index)));
    }

    void checkCurves(const Track& track)
    {
        constexpr double leastRadius = 80.0;
        const Object& object = track.object();
        const Curve& curve = track.path().curve();
        const auto [radius, distance] = curve.tightestBend();
        if (radius < leastRadius) {
            warn(object,
                 Tr::tr("“%1” bends too sharply for a train, %2 from its start.").arg(object.title(), metres(distance)),
                 Tr::tr("Move the points there apart, or make their handles automatic."), types().track.points.index)
                .spot = curve.position(distance);
            return;
        }
        if (track.tightCurves().empty())
            return;
        const SpeedZone& worst = *std::ranges::min_element(track.tightCurves(), {}, &SpeedZone::speed);
        const double middle = (worst.distances.low + worst.distances.high) / 2.0;
        const double safe = 5.0 * std::floor(fromSi(worst.speed, Unit::KmPerHour) / 5.0);
        Problem& problem =
            warn(object,
                 Tr::tr("“%1” has a curve, %2 from its start, that is too tight for its speed limit.")
                     .arg(object.title(), metres(middle)),
                 Tr::tr("Ease the curve, or lower the limit to %1.").arg(displayText(safe, Unit::KmPerHour)),
                 types().track.speedLimit.index);
        problem.spot = curve.position(middle);
        problem.fix =
            Fix{.label = Tr::tr("Limit the Curve"),
                .assignments = {"track=" + object.id(),
                                "at=" + exactText(std::round(std::clamp(middle, 0.0, track.length()))),
                                "length=" + exactText(std::ceil(worst.distances.high - worst.distances.low + 20.0)),
                                "speed_limit_kmh=" + exactText(safe)},
                .adds = types().limit.key()};
    }

    void checkEnds()
    {
        std::vector<Way> ends;
        for (const Node& node : m_network.nodes()) {
            for (const Way leg : node.legs) {
                if (std::ranges::all_of(node.passages,
                                        [leg](const Passage& passage) { return passage.after(reversed(leg)) == none; }))
                    ends.push_back(reversed(leg));
            }
        }
        LineIndex index;
        for (std::size_t i = 0; m_network.tracks().size() > 1 && i < m_network.tracks().size(); ++i)
            index.add(LineIndex::piecesOf(m_network.tracks()[i]->path().curve(), i));
        for (const Way end : ends) {
            const Object& object = m_network.track(end).object();
            const Node& node = m_network.nodeAfter(end);
            if (node.legs.size() > 1)
                warn(object, Tr::tr("“%1” meets another track at too sharp an angle for a train.").arg(object.title()),
                     Tr::tr("Bend its end to run the same way."))
                    .spot = node.xy;
            else if (object.get(types().track.isCutOff))
                warn(object,
                     (end % 2 == 0 ? Tr::tr("“%1” ends where the map was cut off.")
                                   : Tr::tr("“%1” starts where the map was cut off."))
                         .arg(object.title()),
                     Tr::tr("Draw it on, or untick “Cut off by the map” for a buffer stop."),
                     types().track.isCutOff.index)
                    .spot = node.xy;
            else
                checkGap(end, ends, index);
        }
    }

    void checkGap(Way end, const std::vector<Way>& ends, const LineIndex& index)
    {
        const Vec2 xy = m_network.nodeAfter(end).xy;
        const Object& object = m_network.track(end).object();
        const auto aheadOf = [&](Way way) {
            return m_network.track(way).path().curve().direction(
                       m_network.siteOf({way, m_network.length(way)}).distance)
                   * signOf(way);
        };
        const auto facing = std::ranges::find_if(ends, [&](Way other) {
            return glm::distance(m_network.nodeAfter(other).xy, xy) < 10.0
                   && glm::dot(aheadOf(other), aheadOf(end)) < -0.8;
        });
        const std::optional<LineIndex::Hit> beside = index.nearest(xy, m_network.edge(end).track);
        if (facing == ends.end() ? !beside || beside->gap > 2.0 : *facing < end)
            return;
        const Track& other = facing == ends.end() ? *m_network.tracks()[beside->line] : m_network.track(*facing);
        Problem& problem =
            warn(object,
                 Tr::tr("There is a gap between the end of “%1” and “%2”.").arg(object.title(), other.object().title()),
                 Tr::tr("Draw from its end onto the other track, or move it away."), types().track.points.index);
        problem.spot = xy;
        if (facing == ends.end())
            return;
        Objects points = pointsOf(object);
        pointType().setPosition(end % 2 == 0 ? points.last() : points.first(), m_network.nodeAfter(*facing).xy);
        problem.fix = Fix{Tr::tr("Close the Gap"),
                          object.id(),
                          {"points=" + valueText(types().track.property(types().track.points.index), points)}};
    }

    void checkSwitches()
    {
        QSet<QString> named;
        for (const Node& node : m_network.nodes()) {
            named << node.id;
            if (const Object object = m_document.find(node.id);
                object && !node.isSwitch && node.passages.size() > 1
                && object.get(types().junction.kind) != JunctionKind::Diamond)
                warn(object, Tr::tr("The tracks at “%1” cross too steeply for a slip.").arg(object.title()),
                     Tr::tr("Let them cross at under 25°, or make it a diamond crossing."), types().junction.kind.index)
                    .fix = Fix{Tr::tr("Make It a Diamond"), object.id(), {"kind=diamond"}};
            const auto height = [&](Way leg) {
                return m_network.track(leg).path().profile().height(m_network.siteOf({leg, 0.0}).distance);
            };
            if (const auto odd = std::ranges::find_if(
                    node.legs, [&](Way leg) { return std::abs(height(leg) - height(node.legs.front())) > 0.5; });
                odd != node.legs.end())
                warn(m_network.track(*odd).object(),
                     Tr::tr("“%1” meets “%2” at another height.")
                         .arg(m_network.track(*odd).object().title(),
                              m_network.track(node.legs.front()).object().title()),
                     Tr::tr("Let one of them follow the ground, in the Profile panel."))
                    .spot = node.xy;
        }
        for (const Object& object : m_document.ofType(types().junction)) {
            if (!named.contains(object.id()))
                warn(object, Tr::tr("No tracks meet at “%1”.").arg(object.title()),
                     Tr::tr("Slide it to where they do, or delete it."), types().junction.at.index);
        }
    }

    void checkGuard(const Signal& signal)
    {
        const SignalType& type = types().signal;
        const Object& object = signal.object;
        if (signal.trigger != Trigger::Never && !object.get(type.isManual)
            && object.get(type.aspect) == object.get(type.laterAspect))
            warn(object, Tr::tr("“%1” changes to what it already shows.").arg(object.title()),
                 Tr::tr("Let it show something else at first, such as stop."), type.laterAspect.index)
                .fix = Fix{Tr::tr("Start at Stop"), object.id(), {"aspect=stop", "changes_to=proceed"}};
        if (signal.trigger == Trigger::Condition && signal.watched == none)
            warn(object, Tr::tr("The condition of “%1” can never be true.").arg(object.title()),
                 Tr::tr("Choose a train, signal or switch, and a test that suits it."), type.watched.index);
        for (const Edge::Foul& foul : m_network.edge(signal.way).fouls) {
            const double clear = signal.site.sign > 0.0 ? foul.distances.low : foul.distances.high;
            if (foul.leg % 2 == signal.way % 2 || (signal.site.distance - clear) * signal.site.sign <= 0.0)
                continue;
            Problem& problem = warn(object,
                                    Tr::tr("A train that waits at “%1” is in the way at “%2”.")
                                        .arg(object.title(), m_network.nodes()[foul.node].title),
                                    Tr::tr("Move it further back."), type.at.index);
            offerMove(problem, signal, std::abs(signal.site.distance - clear) + 5.0);
            return;
        }
    }

    void offerMove(Problem& problem, const Signal& signal, double back) const
    {
        if (const double distance = std::round(signal.site.distance - signal.site.sign * back);
            distance > 0.0 && distance < m_network.track(signal.way).length())
            problem.fix = Fix{Tr::tr("Move It Back"), signal.object.id(), {"at=" + exactText(distance)}};
    }

    void checkDistant(const Signal& signal)
    {
        constexpr double secondsToReact = 3.0;
        const Object& object = signal.object;
        const std::vector<Route> routes = findRoutes(m_network, m_railway.masts, signal.way, RouteKind::Train);
        const auto reach = [&](const Route& route) {
            return m_railway.masts[route.last()].main == none ? infinity : route.length;
        };
        const auto nearest = std::ranges::min_element(routes, {}, reach);
        if (nearest == routes.end() || reach(*nearest) == infinity) {
            warn(object, Tr::tr("“%1” has no main signal after it, so it always warns of a stop.").arg(object.title()),
                 Tr::tr("Place a main signal further on, or turn this one round."), types().signal.kind.index);
            return;
        }
        double needed = warningDistance;
        for (const TrainSpec& train : m_railway.trains) {
            const Consist consist(train.vehicles);
            const double speed =
                std::min(m_network.track(signal.way).lowestLimit({signal.site.distance, signal.site.distance}),
                         consist.topSpeed);
            if (train.hasCab() && !train.isShunting)
                needed = std::max(
                    needed, speed * (secondsToReact + brakeDelayOf(train.brakeMode) + speed / 2.0 / consist.braking));
        }
        if (nearest->length >= needed - 0.5)
            return;
        Problem& problem =
            warn(object,
                 Tr::tr("“%1” stands only %2 before “%3”.")
                     .arg(object.title(), metres(nearest->length),
                          m_railway.signalList[m_railway.masts[nearest->last()].main].object.title()),
                 Tr::tr("Move them at least %1 apart, so that every train can stop.").arg(metres(std::ceil(needed))),
                 types().signal.at.index);
        offerMove(problem, signal, needed - nearest->length + 1.0);
    }

    void checkSighting(const Signal& signal)
    {
        constexpr double secondsInSight = 7.0;
        constexpr int steps = 24;
        const Track& track = m_network.track(signal.way);
        const double distance = secondsInSight * track.lowestLimit({signal.site.distance, signal.site.distance});
        const double from = signal.site.distance - signal.site.sign * distance;
        if (from < 0.0 || from > track.length() || track.path().isInTunnel(from)
            || track.path().isInTunnel(signal.site.distance))
            return;
        const Vec3 lamp = track.path().frame(signal.site.distance).toWorld({3.0 * signal.site.sign, 0.0, 4.0});
        const Vec3 eye = track.path().frame(from).toWorld({0.0, 0.0, 2.75});
        for (int step = 1; step < steps; ++step) {
            if (m_ground.altitudeOf(glm::mix(eye, lamp, double(step) / steps)) < 0.0) {
                warn(signal.object,
                     Tr::tr("The ground hides “%1” from a driver who is %2 before it.")
                         .arg(signal.object.title(), metres(distance)),
                     Tr::tr("Move it to where the line is straighter, or out of the cutting."),
                     types().signal.at.index);
                return;
            }
        }
    }

    void checkTrain(const TrainSpec& train)
    {
        const Object& object = train.object;
        for (const TrainSpec& other : std::span(m_railway.trains.data(), &train)) {
            const auto touches = [this](const Footprint& one, const Footprint& another) {
                return one.touchesFlank(another, m_network) || one.turned(m_network).touchesFlank(another, m_network);
            };
            if (train.start.overlap(other.start, m_network) > 0.01 || touches(train.start, other.start)
                || touches(other.start, train.start))
                m_problems << object.problem(
                    Tr::tr("“%1” stands inside “%2”.").arg(object.title(), other.object.title()),
                    Tr::tr("Move one of them along the track."), types().train.at.index);
        }
        if (train.hasCab() && Consist(train.vehicles).effortAt(0.0) < 1000.0)
            warn(object, Tr::tr("“%1” has no pull to start with.").arg(object.title()),
                 Tr::tr("Give its locomotive a starting pull, or a curve that does not begin at 0 kN."),
                 types().train.vehicles.index);
        for (const Object& call : object.get(types().train.stops)) {
            if (call.get(types().call.place) == object.id())
                warn(object, Tr::tr("The timetable of “%1” sends it to itself.").arg(object.title()),
                     Tr::tr("Choose a platform or another place for that row."), types().train.stops.index);
        }
        if (const std::size_t reached = train.calls.empty() ? 0 : planJourneys(m_railway, train).size();
            reached < train.calls.size())
            warn(object,
                 Tr::tr("“%1” cannot reach “%2”, forwards or backwards.")
                     .arg(object.title(), train.calls[reached].station->title),
                 Tr::tr("Join the tracks between them, or add a stopping point where it is to change direction."),
                 types().train.stops.index);
    }

    void checkStudent()
    {
        const auto marked = std::ranges::count_if(m_railway.trains, [](const TrainSpec& train) {
            return train.hasCab() && train.object.get(types().train.isStudents);
        });
        if (std::ranges::count_if(m_railway.trains, &TrainSpec::hasCab) < 2 || marked == 1
            || (marked == 0 && !markedVehicles(m_document).isEmpty()))
            return;
        const Object& driven = m_railway.trains[m_railway.student].object;
        Problem& problem =
            warn(driven, Tr::tr("It is not clear which train is the student’s, so “%1” is taken.").arg(driven.title()),
                 Tr::tr("Tick “The student’s” on exactly one."), types().train.isStudents.index);
        if (marked == 0)
            problem.fix = Fix{Tr::tr("Take It"), driven.id(), {"student=true"}};
    }

    const Railway& m_railway;
    const Network& m_network;
    const Document& m_document;
    const Ground& m_ground;
    Problems m_problems;
};

} // namespace

Problems checkRailway(const Railway& railway, const Document& document, const Ground& ground)
{
    return Inspection(railway, document, ground).run();
}

} // namespace ww::rail
