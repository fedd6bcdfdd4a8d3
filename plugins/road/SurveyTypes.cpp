#include "road/SurveyTypes.h"

namespace ww::road {

QList<Choice> endChoices()
{
    return {{"start", Tr::tr("Its start")}, {"end", Tr::tr("Its end")}};
}

QList<Choice> laneKinds()
{
    QList<Choice> kinds{{"driving", Tr::tr("Driving")},
                        {"entry", Tr::tr("Joining")},
                        {"exit", Tr::tr("Leaving")},
                        {"onRamp", Tr::tr("Slip road on")},
                        {"offRamp", Tr::tr("Slip road off")},
                        {"connectingRamp", Tr::tr("Link road")},
                        {"mwyEntry", Tr::tr("Joining a motorway")},
                        {"mwyExit", Tr::tr("Leaving a motorway")},
                        {"bidirectional", Tr::tr("Both ways")},
                        {"sidewalk", Tr::tr("Pavement")},
                        {"curb", Tr::tr("Kerb")},
                        {"shoulder", Tr::tr("Shoulder")},
                        {"stop", Tr::tr("Hard shoulder")},
                        {"parking", Tr::tr("Parking")},
                        {"biking", Tr::tr("Cycling")},
                        {"bus", Tr::tr("Buses")},
                        {"taxi", Tr::tr("Taxis")},
                        {"HOV", Tr::tr("Shared cars")},
                        {"tram", Tr::tr("Trams")},
                        {"rail", Tr::tr("Trains")},
                        {"restricted", Tr::tr("Closed")},
                        {"roadWorks", Tr::tr("Road works")},
                        {"median", Tr::tr("Central strip")},
                        {"border", Tr::tr("Edge")},
                        {"none", Tr::tr("Verge")}};
    for (const int number : {1, 2, 3})
        kinds << Choice{QString("special%1").arg(number), Tr::tr("Special %1").arg(number)};
    return kinds;
}

QList<Choice> markKinds()
{
    return {{"solid", Tr::tr("Solid")},
            {"broken", Tr::tr("Dashed")},
            {"solid solid", Tr::tr("Double solid")},
            {"solid broken", Tr::tr("Solid and dashed")},
            {"broken solid", Tr::tr("Dashed and solid")},
            {"broken broken", Tr::tr("Double dashed")},
            {"botts dots", Tr::tr("Studs")},
            {"curb", Tr::tr("Kerb")},
            {"grass", Tr::tr("Grass")},
            {"edge", Tr::tr("Edge")},
            {"custom", Tr::tr("Other")},
            {"none", Tr::tr("None")}};
}

QList<Choice> markColours()
{
    return {{"standard", Tr::tr("Usual")}, {"white", Tr::tr("White")},  {"yellow", Tr::tr("Yellow")},
            {"blue", Tr::tr("Blue")},      {"green", Tr::tr("Green")},  {"red", Tr::tr("Red")},
            {"orange", Tr::tr("Orange")},  {"violet", Tr::tr("Violet")}};
}

QList<Choice> roadKinds()
{
    return {{"town", Tr::tr("Town")},
            {"rural", Tr::tr("Country road")},
            {"motorway", Tr::tr("Motorway")},
            {"lowSpeed", Tr::tr("Slow street")},
            {"townExpressway", Tr::tr("Urban motorway")},
            {"townArterial", Tr::tr("Main street")},
            {"townCollector", Tr::tr("Through street")},
            {"townLocal", Tr::tr("Residential street")},
            {"townPrivate", Tr::tr("Service road")},
            {"townPlayStreet", Tr::tr("Play street")},
            {"pedestrian", Tr::tr("Footway")},
            {"bicycle", Tr::tr("Cycleway")},
            {"unknown", Tr::tr("Unknown")}};
}

Object LaneType::nextRecord(Object copy) const
{
    return copy.set(lane, copy.get(lane) + (copy.get(lane) > 0 ? 1 : -1))
        .set(width, copy.get(width).value_or(3.0))
        .set(links[0], 0)
        .set(links[1], 0);
}

const SurveyTypes& surveyTypes()
{
    static const SurveyTypes all;
    return all;
}

} // namespace ww::road
