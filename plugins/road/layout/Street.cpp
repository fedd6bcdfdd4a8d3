#include "road/layout/Street.h"

namespace ww::road {
namespace {

Markings markingsOf(const Object& street)
{
    const StreetType& type = types().street;
    if (street.get(type.markings) != Markings::ByClass)
        return street.get(type.markings);
    const double lanes = std::max<double>(street.get(type.lanes), street.get(type.lanesBack).value_or(0.0));
    if (street.get(type.kind) == StreetClass::Motorway || (lanes > 1.0 && !street.get(type.isOneWay)))
        return Markings::Solid;
    return street.get(type.kind) <= StreetClass::Collector ? Markings::Dashed : Markings::None;
}

} // namespace

CrossSection::CrossSection(const Object& street, Hand traffic)
    : pavements{street.get(types().street.rightPavement), street.get(types().street.leftPavement)}
{
    const StreetType& type = types().street;
    if (type.isSurveyed(street)) {
        follow(Survey(street));
        return;
    }
    const Markings markings = markingsOf(street);
    const int forward = street.get(type.lanes);
    const int back =
        street.get(type.isOneWay) ? 0 : static_cast<int>(std::lround(street.get(type.lanesBack).value_or(forward)));
    const bool isDivided = street.get(type.markings) != Markings::None && markings != Markings::EdgesOnly;
    const Marking divider = isDivided ? Marking::Dashed : Marking::None;
    std::array<double, 2> widths{};
    for (const int side : {0, 1}) {
        const int sign = 2 * side - 1;
        const int count = (side == 0) == (traffic == Hand::Right) ? forward : back;
        const double pavement = pavements.at(side);
        const bool hasEdgeLine = markings == Markings::EdgesOnly || (markings != Markings::None && pavement == 0.0);
        const Marking edge = hasEdgeLine ? Marking::Solid : Marking::None;
        for (int i = 1; i <= count; ++i) {
            const double own = i == count ? street.get(type.outerLaneWidth).value_or(street.get(type.laneWidth))
                                          : street.get(type.laneWidth);
            section.lanes.push_back(
                {sign * i, Lane::Use::Driving, Profile::constant(own), i == count ? edge : divider});
            widths.at(side) += own;
        }
        if (pavement > 0.0)
            section.lanes.push_back(
                {sign * (count + 1), Lane::Use::Pavement, Profile::constant(pavement), Marking::None, kerbHeight});
        if (count == 0 && hasEdgeLine)
            section.centre = Marking::Solid;
    }
    std::ranges::sort(section.lanes, {}, &Lane::id);
    if (back > 0 && (markings == Markings::Dashed || markings == Markings::Solid))
        section.centre = markings == Markings::Solid ? Marking::Solid : Marking::Dashed;
    width = widths[0] + widths[1];
    centre = (widths[0] - widths[1]) / 2.0;
}

void CrossSection::follow(const Survey& survey)
{
    const Road& road = survey.road;
    const double s = road.length() / 2.0;
    const Range edges = road.edges(road.sectionOf(s), s, false);
    section = road.sections[road.sectionOf(s)];
    pavements = {};
    for (Lane& lane : section.lanes) {
        lane.width = Profile::constant(std::clamp(lane.width.at(s - section.s), 0.0, 100.0));
        pavements.at(lane.id > 0 ? 1 : 0) += lane.use == Lane::Use::Pavement ? lane.width.at(0.0) : 0.0;
    }
    width = std::clamp(2.0 * std::max(survey.middle - edges.low, edges.high - survey.middle), 1.0, 100.0);
    centre = road.laneOffset.at(s) - survey.middle;
}

QString roadKindOf(StreetClass kind)
{
    constexpr std::array kinds{"motorway", "townArterial", "rural", "townCollector", "townLocal", "townPrivate"};
    return kinds.at(static_cast<std::size_t>(kind));
}

QString linkedStreetOf(const Object& street, End end)
{
    const LinkFields& link = types().street.links.at(static_cast<std::size_t>(end));
    return street.get(link.owner).isEmpty() ? street.get(link.street) : street.get(link.owner);
}

double speedLimitOf(const Object& street)
{
    // In the order of StreetClass.
    constexpr std::array usual{100.0, 50.0, 80.0, 50.0, 30.0, 20.0};
    const StreetType& type = types().street;
    return toSi(street.get(type.speedLimit).value_or(usual.at(static_cast<std::size_t>(street.get(type.kind)))),
                Unit::KmPerHour);
}

bool endsInCircle(const Object& street)
{
    const StreetType& type = types().street;
    return !street.get(type.isOneWay) && street.get(type.kind) != StreetClass::Service && !type.isSurveyed(street);
}

Street::Street(const Object& street, PathPtr line, Hand side)
    : object(street)
    , path(std::move(line))
    , traffic(side)
    , cross(street, side)
    , kind(street.get(types().street.kind))
    , speedLimit(speedLimitOf(street))
{
    if (types().street.isSurveyed(street))
        traffic = survey.emplace(street).road.traffic;
}

bool Street::isLinked(End end) const
{
    const StreetType& type = types().street;
    return survey
           && !(linkedStreetOf(object, end) + object.get(type.links.at(static_cast<std::size_t>(end)).junction)
                + object.get(type.junctionId))
                   .isEmpty();
}

bool Street::mayBeJoinedAt(double distance) const
{
    return !survey
           || (object.get(types().street.junctionId).isEmpty() && (distance > linkClearance || !isLinked(End::Start))
               && (distance < length() - linkClearance || !isLinked(End::Finish)));
}

Stance Street::stanceAt(double distance) const
{
    return {path->curve().position(distance), path->curve().direction(distance)};
}

Road Street::roadOver(Range part) const
{
    constexpr double longestSegment = 12.0;
    if (survey)
        return survey->roadOver(part, *path);
    Road road{.streetId = object.id(),
              .name = object.title(),
              .traffic = traffic,
              .speedLimit = speedLimit,
              .laneOffset = Profile::constant(cross.centre),
              .sections = {cross.section},
              .reaches = {{0.0, roadKindOf(kind), speedLimit}}};
    const int steps = static_cast<int>(std::ceil((part.high - part.low) / longestSegment));
    const auto distanceAt = [&](int step) { return glm::mix(part.low, part.high, double(step) / steps); };
    std::vector<Stance> stances(steps + 1);
    for (int i = 0; i <= steps; ++i)
        stances[i] = stanceAt(distanceAt(i));
    road.line = ReferenceLine::smooth(stances);

    const double step = road.length() / steps;
    for (int i = 0; i < steps; ++i) {
        const Cubic rise = Cubic::between(heightAt(distanceAt(i)), path->gradient(distanceAt(i)),
                                          heightAt(distanceAt(i + 1)), path->gradient(distanceAt(i + 1)), step);
        road.elevation.pieces.emplace_back(i * step, rise);
    }
    return road;
}

} // namespace ww::road
