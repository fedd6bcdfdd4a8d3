#include "race/edits/Stunts.h"

#include "path/PathEdits.h"

namespace ww::race {
namespace {

struct Step {
    double share = 0.0; ///< Of the way through the room, along the old line.
    Vec3 offset{0.0};   ///< To the right, ahead and up.
    double roll = 0.0;
    Section section = Section::Flat;
};

std::vector<Step> stepsOf(Stunt stunt, double width)
{
    std::vector<Step> steps{{0.0}};
    constexpr int parts = 8;
    for (int part = 0; stunt <= Stunt::Corkscrew && part <= parts; ++part) {
        const double share = double(part) / parts;
        const double angle = 2.0 * pi * share;
        constexpr double loopRadius = 110.0;
        constexpr double screwRadius = 22.0;
        if (stunt == Stunt::Loop)
            steps.push_back(
                {0.5,
                 {(share - 0.5) * (width + 26.0), loopRadius * std::sin(angle), loopRadius * (1.0 - std::cos(angle))}});
        else if (part > 0 && part < parts)
            steps.push_back({share,
                             Vec3(-std::sin(angle) * std::sin(angle / 2.0), 0.0, 1.0 - std::cos(angle)) * screwRadius,
                             std::remainder(360.0 * share, 360.0)});
    }
    for (const double share : stunt <= Stunt::Corkscrew ? std::vector<double>() : std::vector{0.3, 0.5, 0.7})
        steps.push_back({.share = share, .section = stunt == Stunt::Tube ? Section::Tube : Section::Cylinder});
    steps.push_back({1.0});
    return steps;
}

} // namespace

double roomFor(Stunt stunt)
{
    return stunt == Stunt::Loop ? 700.0 : 1000.0;
}

void addStunt(Document& document, const QString& circuitId, double along, Stunt stunt)
{
    constexpr double clearance = 120.0;
    constexpr double roundWidth = 80.0;
    const CircuitPointType& type = types().point;
    const Object circuit = document.find(circuitId);
    const Curve curve(circuit);
    const double room = roomFor(stunt);
    // It keeps clear of the first point, which stays the first.
    const double from =
        std::clamp(along - room / 2.0, clearance, std::max(curve.length() - room - clearance, clearance));
    Objects before;
    Objects after;
    const Objects old = pointsOf(circuit);
    for (qsizetype index = 0; index < old.size(); ++index) {
        if (const double at = curve.knots()[index].distance; at <= from - clearance)
            before << old[index];
        else if (at >= from + room + clearance)
            after << old[index];
    }
    const double width = before.last().get(type.width);
    for (const Step& step : stepsOf(stunt, width)) {
        const double at = from + room * step.share;
        const Vec2 way = curve.direction(at);
        const Vec2 xy = curve.position(at) + Vec2(way.y, -way.x) * step.offset.x + way * step.offset.y;
        before << makePoint(before + after, {roundTo(xy.x, 0.1), roundTo(xy.y, 0.1)})
                      .set(type.height, roundTo(curve.height(at) + step.offset.z, 0.1))
                      .set(type.width, step.section == Section::Flat ? width : roundWidth)
                      .set(type.roll, step.roll)
                      .set(type.section, step.section);
    }
    setPoints(document, circuitId, before + after);
}

void equip(Document& document, const QString& circuitId)
{
    const RaceType& type = types().race;
    for (const Object& craft : document.ofType(types().craft).isEmpty() ? shippedCraft() : Objects())
        document.put(craft.copiedAs(document.create(craft.type(), craft.title()).id()));
    if (std::ranges::none_of(document.ofType(type),
                             [&](const Object& race) { return race.get(type.circuit) == circuitId; }))
        document.put(document.create(type, document.unusedName(type.label()))
                         .set(type.circuit, circuitId)
                         .set(type.isStudents, markedVehicles(document).isEmpty()));
}

void placeCheckpoints(Document& document, const QString& circuitId, const std::vector<double>& distances)
{
    const GateType& type = types().checkpoint;
    Objects old = document.ofType(type);
    old.removeIf([&](const Object& each) { return each.get(type.path) != circuitId; });
    document.remove(idsOf(old));
    const Curve curve(document.find(circuitId));
    for (const double along : distances)
        document.put(document.create(type, document.unusedName(type.label()))
                         .set(type.path, circuitId)
                         .set(type.at, curve.anchorAt(along, 1.0)));
}

} // namespace ww::race
