#include "road/osm/WayTags.h"

#include <QRegularExpression>

namespace ww::road {
namespace {

using Tags = MapExtract::Tags;

const QMap<QString, StreetClass>& highwayClasses()
{
    using enum StreetClass;
    static const QMap<QString, StreetClass> classes{{"motorway", Motorway},
                                                    {"motorway_link", Collector},
                                                    {"trunk", Main},
                                                    {"trunk_link", Collector},
                                                    {"primary", Main},
                                                    {"primary_link", Collector},
                                                    {"secondary", Main},
                                                    {"secondary_link", Collector},
                                                    {"tertiary", Collector},
                                                    {"tertiary_link", Collector},
                                                    {"unclassified", Residential},
                                                    {"residential", Residential},
                                                    {"living_street", Residential},
                                                    {"road", Residential},
                                                    {"service", Service}};
    return classes;
}

bool hasOneOf(const Tags& tags, const QString& key, const QStringList& values)
{
    return values.contains(tags.value(key));
}

std::optional<double> quantityIn(const Tags& tags, const QString& key, Unit unit)
{
    const Result<double> value = parseQuantity(tags.value(key).section(';', 0, 0), unit);
    return value && *value > 0.0 ? std::optional(*value) : std::nullopt;
}

/// In km/h. A country's rule, such as "DE:urban" or "DE:zone30", gives what is usual in most countries.
std::optional<double> maxspeedOf(const Tags& tags)
{
    static const QRegularExpression zone("zone:?(\\d+)");
    for (const char* key : {"maxspeed", "maxspeed:forward", "maxspeed:backward"}) {
        if (const std::optional<double> speed = quantityIn(tags, key, Unit::KmPerHour))
            return roundTo(*speed, 1.0);
    }
    const QString rule = tags.value("maxspeed", tags.value("maxspeed:type", tags.value("source:maxspeed")));
    if (const QRegularExpressionMatch match = zone.match(rule); match.hasMatch())
        return match.captured(1).toDouble();
    for (const auto& [word, speed] : {std::pair("urban", 50.0), {"rural", 80.0}, {"none", 130.0}, {"walk", 10.0}}) {
        if (rule.endsWith(word))
            return speed;
    }
    return tags.value("highway") == "living_street" ? std::optional(20.0) : std::nullopt;
}

void readLanes(Object& street, const Tags& tags)
{
    const StreetType& type = types().street;
    const auto count = [&](const char* key) { return std::clamp(tags.value(key).section(';', 0, 0).toInt(), 0, 10); };
    const int all = count("lanes") - count("lanes:both_ways");
    int forward = count("lanes:forward");
    int back = count("lanes:backward");
    if (street.get(type.isOneWay)) {
        forward = std::max(all, all <= 0 && tags.value("highway") == "motorway" ? 2 : 1);
        back = 0;
    } else {
        forward = std::max(forward > 0 ? forward : (back > 0 ? all - back : (all + 1) / 2), 1);
        back = std::max(back > 0 ? back : all - forward, 1);
    }
    street.set(type.lanes, forward);
    if (back > 0 && back != forward)
        street.set(type.lanesBack, back);

    const bool isNarrow = street.get(type.kind) == StreetClass::Service || (all == 1 && back > 0);
    if (const std::optional<double> width = quantityIn(tags, "width", Unit::Metre))
        street.set(type.laneWidth, std::clamp(roundTo(*width / (forward + back), 0.05), 2.6, 4.5));
    else if (forward + back == 1)
        street.set(type.laneWidth, 4.0);
    else if (isNarrow || street.get(type.kind) == StreetClass::Residential)
        street.set(type.laneWidth, isNarrow ? 2.6 : 2.85);
    if (tags.value("lane_markings") == "no")
        street.set(type.markings, Markings::None);
    else if (tags.value("overtaking") == "no")
        street.set(type.markings, Markings::Solid);
}

/// A pavement that is mapped as a way of its own is there too.
double pavementOn(const Tags& tags, const QString& side, bool isUsual)
{
    const QString said = tags.value("sidewalk:" + side, tags.value("sidewalk:both", tags.value("sidewalk")));
    if (said.isEmpty() ? !isUsual : !QStringList{"yes", "both", "separate", side}.contains(said))
        return 0.0;
    for (const QString& key :
         {"sidewalk:" + side + ":width", QString("sidewalk:both:width"), QString("sidewalk:width")}) {
        if (const std::optional<double> width = quantityIn(tags, key, Unit::Metre))
            return std::clamp(*width, 1.0, 6.0);
    }
    return 1.8;
}

} // namespace

QStringList streetHighways()
{
    return highwayClasses().keys();
}

bool isDrawnBackwards(const Tags& tags)
{
    return hasOneOf(tags, "oneway", {"-1", "reverse"});
}

bool isRoundabout(const Tags& tags)
{
    return tags.value("junction") == "roundabout";
}

Object streetFrom(const Tags& tags, Hand traffic)
{
    const StreetType& type = types().street;
    const QString highway = tags.value("highway");
    const QString access =
        tags.value("motorcar", tags.value("motor_vehicle", tags.value("vehicle", tags.value("access"))));
    if (tags.value("area") == "yes" || access == "no" || (access == "private" && highway == "service")
        || hasOneOf(tags, "service", {"driveway", "parking_aisle", "drive-through", "emergency_access"}))
        return {};

    const std::optional<double> limit = maxspeedOf(tags);
    const bool isFast = limit.value_or(0.0) > 65.0 || highway.startsWith("motorway") || highway.startsWith("trunk");
    StreetClass kind = highwayClasses().value(highway);
    if (isFast && !highway.endsWith("_link") && (highway == "tertiary" || kind == StreetClass::Residential))
        kind = StreetClass::Rural;
    const bool isOneWayByKind = highway == "motorway" || hasOneOf(tags, "junction", {"roundabout", "circular"});
    Object street(type, {});
    street.set(type.kind, kind)
        .set(type.name,
             tags.value("name", tags.value("ref", type.property(type.kind.index).choices.at(int(kind)).label)))
        .set(type.speedLimit, limit)
        .set(type.maxGradient, isFast ? 80.0 : 150.0)
        .set(type.isOneWay, isDrawnBackwards(tags) || hasOneOf(tags, "oneway", {"yes", "true", "1"})
                                || (isOneWayByKind && tags.value("oneway") != "no"));
    readLanes(street, tags);
    const bool isInTown = !isFast && kind != StreetClass::Service;
    // An important street that is one-way is mostly one half of a dual carriageway.
    const bool isHalf = street.get(type.isOneWay) && kind != StreetClass::Residential;
    const bool isKerbLeft = (traffic == Hand::Left) != isDrawnBackwards(tags);
    return street.set(type.leftPavement, pavementOn(tags, "left", isInTown && (!isHalf || isKerbLeft)))
        .set(type.rightPavement, pavementOn(tags, "right", isInTown && (!isHalf || !isKerbLeft)));
}

Object turnedRound(Object street)
{
    const StreetType& type = types().street;
    const double left = street.get(type.leftPavement);
    street.set(type.leftPavement, street.get(type.rightPavement)).set(type.rightPavement, left);
    if (const std::optional<double> back = street.get(type.lanesBack))
        street.set(type.lanesBack, street.get(type.lanes)).set(type.lanes, static_cast<int>(*back));
    return street;
}

} // namespace ww::road
