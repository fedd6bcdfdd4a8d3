#include "rail/layout/Building.h"

#include "path/LineEdits.h"
#include "rail/layout/Railway.h"

namespace ww::rail {
namespace {

Object signalOn(const Document& document, const QString& name, const QString& kind, const QString& trackId,
                double distance, double sign)
{
    const SignalType& type = types().signal;
    return document.create(type, name)
        .set(type.kind, kind)
        .set(type.path, trackId)
        .set(type.at, Curve(document.find(trackId)).anchorAt(distance, 0.1))
        .set(type.direction, sign > 0.0 ? Direction::Forward : Direction::Backward);
}

} // namespace

void addMissingSwitches(Document& document)
{
    const SwitchType& type = types().junction;
    const Objects tracks = document.ofType(types().track);
    const std::vector<Curve> curves(tracks.begin(), tracks.end());
    std::vector<Vec2> named;
    for (const Object& object : document.ofType(type)) {
        if (const std::optional<double> distance = distanceAlong(document, object))
            named.push_back(Curve(document.find(object.get(type.path))).position(*distance));
    }
    const auto isInner = [&](const Meeting::Part& part) {
        return part.distance > 0.0 && part.distance < curves[part.line].length();
    };
    const auto isOffGround = [&](const Meeting::Part& part) {
        Problems ignored;
        return std::ranges::any_of(
            stretchesOf(document, tracks[qsizetype(part.line)], ignored),
            [&](const Stretch& stretch) { return stretch.from <= part.distance && part.distance <= stretch.to; });
    };
    for (const Meeting& meeting : findMeetings(curves)) {
        const auto inner = std::ranges::count_if(meeting.parts, isInner);
        if (std::ssize(meeting.parts) + inner < 3
            || (meeting.isCrossing && std::ranges::any_of(meeting.parts, isOffGround)))
            continue;
        if (const auto own =
                std::ranges::min_element(named, {}, [&](const Vec2& xy) { return glm::distance(xy, meeting.xy); });
            own != named.end() && glm::distance(*own, meeting.xy) < (meeting.isCrossing ? Network::namingReach : 2.0))
            continue;
        const Meeting::Part& part = *std::ranges::max_element(meeting.parts, {}, isInner);
        document.put(document.create(type, document.unusedName(inner > 1 ? Tr::tr("Crossing") : Tr::tr("Switch")))
                         .set(type.kind, inner > 1 ? JunctionKind::Diamond : JunctionKind::AllWays)
                         .set(type.path, tracks[qsizetype(part.line)].id())
                         .set(type.at, curves[part.line].anchorAt(part.distance, 0.1)));
    }
}

void addDistant(Document& document, const QString& mainId)
{
    constexpr double distance = warningDistance + 20.0;
    const SignalType& type = types().signal;
    const Object main = document.find(mainId);
    const QString kind = main.get(type.kind).section('.', 0, 0) + ".distant";
    const Curve curve(document.find(main.get(type.path)));
    const double here = curve.resolve(main.get(type.at)).value_or(0.0);
    const double there = here - type.sign(main) * distance;
    const auto isBetween = [&](const Object& other) {
        if (other.id() == mainId || other.get(type.path) != main.get(type.path) || type.sign(other) != type.sign(main))
            return false;
        const double before = (here - curve.resolve(other.get(type.at)).value_or(here)) * type.sign(main);
        return before > 0.0 && before <= distance;
    };
    if (standardStock().find(kind) && there >= 0.0 && there <= curve.length()
        && std::ranges::none_of(document.ofType(type), isBetween))
        document.put(signalOn(document, Tr::tr("%1, distant").arg(main.title()), kind, main.get(type.path), there,
                              type.sign(main)));
}

Status addPassingLoop(Document& document, const QString& trackId, double distance, const QString& name, double length)
{
    constexpr double spacing = 5.2;
    constexpr double turnout = 90.0;
    constexpr double entryBefore = 220.0;
    const Object track = document.find(trackId);
    const Curve curve(track);
    if (curve.length() < length + 20.0)
        return Problem{Tr::tr("“%1” is too short for a passing loop.").arg(track.title()),
                       Tr::tr("Make it at least %1 long.").arg(displayText(length + 20.0, Unit::Metre))};
    const double from = std::clamp(distance - length / 2.0, 10.0, curve.length() - length - 10.0);
    const double to = from + length;

    std::vector<Knot> knots = parallelKnots(curve, {from + turnout, to - turnout}, -spacing);
    const auto joint = [&](double at) {
        const Vec2 handle = curve.direction(at) * turnout / 3.0;
        return Knot{.position = ensurePoint(document, trackId, at, 0.01).position, .in = -handle, .out = handle};
    };
    knots.front().in = glm::normalize(knots.front().in) * turnout / 3.0;
    knots.back().out = glm::normalize(knots.back().out) * turnout / 3.0;
    knots.insert(knots.begin(), joint(from));
    knots.push_back(joint(to));
    const QString loopId = addLineLike(document, track, name, knots);
    document.put(document.find(loopId)
                     .set(types().track.speedLimit, std::min(track.get(types().track.speedLimit), 40.0))
                     .set(types().track.firstKilometre, std::nullopt));
    addMissingSwitches(document);

    const double loopLength = Curve(document.find(loopId)).length();
    for (const double sign : {1.0, -1.0}) {
        const QString way = sign > 0.0 ? "A" : "B";
        document.put(signalOn(document, Tr::tr("%1, exit %2 1").arg(name, way), "no.main", trackId,
                              sign > 0.0 ? to - turnout : from + turnout, sign));
        document.put(signalOn(document, Tr::tr("%1, exit %2 2").arg(name, way), "no.main", loopId,
                              sign > 0.0 ? loopLength - turnout : turnout, sign));
        if (const double at = sign > 0.0 ? from - entryBefore : to + entryBefore; at > 0.0 && at < curve.length()) {
            const Object entry =
                signalOn(document, Tr::tr("%1, entry %2").arg(name, way), "no.entry", trackId, at, sign);
            document.put(entry);
            addDistant(document, entry.id());
        }
    }
    return {};
}

} // namespace ww::rail
