#pragma once

#include "road/RoadsideTypes.h"

namespace ww::road {

struct WaypointType final : ObjectType {
    WaypointType() : ObjectType({.key = "waypoint", .label = Tr::tr("Place"), .help = Tr::tr("A place to drive to.")})
    {}

    Field<QString> place = reference(
        {.key = "place",
         .label = Tr::tr("Place"),
         .help = Tr::tr("A marker, or anything else that is on or beside a street."),
         .target = anyType,
         .unsetLabel = Tr::tr("Which place?"),
         .offers = [](const Object& object) { return object.typeAs<LocatedType>() || object.typeAs<AnchoredType>(); }});
};

enum class Body { Hatchback, Saloon, Estate, Van };
enum class Paint { Red, Blue, White, Silver, Grey, Black, Green, Yellow };

struct CarType final : OnStreetType, Performer {
    explicit CarType(const WaypointType& waypointType)
        : OnStreetType("car", Tr::tr("Car"), Tr::tr("A car that a student or an automatic driver drives."),
                       Tr::tr("Road users"), true)
        , Performer(carAbilities())
        , waypoint(waypointType)
    {}

    [[nodiscard]] bool isVehicle(const Object& /*object*/) const override { return true; }
    [[nodiscard]] bool isMarked(const Object& car) const override { return car.get(isStudents); }

    const WaypointType& waypoint;
    Field<int> lane = integer({.key = "lane",
                               .label = Tr::tr("Lane"),
                               .help = Tr::tr("The lane that it starts in, counted from the kerb."),
                               .range = {1, 5},
                               .fallback = 1.0});
    Field<bool> isStudents = flag({.key = "student",
                                   .label = Tr::tr("The student’s"),
                                   .help = Tr::tr("The student drives it, unless an exercise names another vehicle.")});
    Field<bool> isWaiting = flag({.key = "waits",
                                  .label = Tr::tr("Waits to be started"),
                                  .help = Tr::tr("Its automatic driver stands still until a trigger starts it.")});
    Field<Objects> route = records(
        {.key = "route",
         .label = Tr::tr("Route"),
         .help = Tr::tr(
             "Navigation leads past these places, and the journey ends with a stop at the last. Without any, it drives about."),
         .isTable = true,
         .element = &waypoint,
         .isNumbered = true});
    Field<Body> body = choice<Body>({.key = "body",
                                     .label = Tr::tr("Body"),
                                     .help = Tr::tr("Its shape and size."),
                                     .choices = {{"hatchback", Tr::tr("Hatchback")},
                                                 {"saloon", Tr::tr("Saloon")},
                                                 {"estate", Tr::tr("Estate")},
                                                 {"van", Tr::tr("Van")}},
                                     .startsSection = true});
    Field<Paint> paint = choice<Paint>({.key = "colour",
                                        .label = Tr::tr("Colour"),
                                        .help = Tr::tr("The colour of its paint."),
                                        .choices = {{"red", Tr::tr("Red")},
                                                    {"blue", Tr::tr("Blue")},
                                                    {"white", Tr::tr("White")},
                                                    {"silver", Tr::tr("Silver")},
                                                    {"grey", Tr::tr("Grey")},
                                                    {"black", Tr::tr("Black")},
                                                    {"green", Tr::tr("Green")},
                                                    {"yellow", Tr::tr("Yellow")}}});
    Field<bool> isManual = flag({.key = "manual",
                                 .label = Tr::tr("Manual gears"),
                                 .help = Tr::tr("The driver chooses among six gears. The clutch works by itself.")});
    Field<double> mass = number({.key = "mass_t",
                                 .label = Tr::tr("Mass"),
                                 .help = Tr::tr("With its driver and its load."),
                                 .unit = Unit::Tonne,
                                 .range = {0.6, 5},
                                 .fallback = 1.35,
                                 .step = 0.05});
    Field<double> power = number({.key = "power_kw",
                                  .label = Tr::tr("Power"),
                                  .help = Tr::tr("The most that its engine gives."),
                                  .unit = Unit::Kilowatt,
                                  .range = {30, 500},
                                  .fallback = 85.0,
                                  .step = 5.0});
    Field<double> grip = number({.key = "grip",
                                 .label = Tr::tr("Tyre grip"),
                                 .help = Tr::tr("The friction of its tyres on a dry street. Rain and snow lessen it."),
                                 .range = {0.4, 1.3},
                                 .fallback = 0.9,
                                 .step = 0.05});
    Field<double> tolerance = number({.key = "tolerance_kmh",
                                      .label = Tr::tr("Speeding tolerance"),
                                      .help = Tr::tr("More than this over the limit, for a second, is a fault."),
                                      .unit = Unit::KmPerHour,
                                      .range = {0, 50},
                                      .fallback = 5.0,
                                      .step = 1.0,
                                      .startsSection = true});
    Field<double> leastHeadway =
        number({.key = "least_headway",
                .label = Tr::tr("Least time behind"),
                .help = Tr::tr("Following more closely than this, for three seconds, is a fault."),
                .unit = Unit::Second,
                .range = {0.3, 4},
                .fallback = 1.0});
};

struct PedestrianType final : OnStreetType, Performer {
    PedestrianType()
        : OnStreetType(
              "pedestrian", Tr::tr("Pedestrian"),
              Tr::tr(
                  "Waits at the kerb beside the lane of that direction, and steps out without looking when a trigger says so."),
              Tr::tr("Road users"), true)
        , Performer(pedestrianAbilities())
    {}

    Field<double> speed = number({.key = "speed_kmh",
                                  .label = Tr::tr("Speed"),
                                  .help = Tr::tr("About 5 km/h is walking, and 10 km/h running."),
                                  .unit = Unit::KmPerHour,
                                  .range = {1, 25},
                                  .fallback = 5.0,
                                  .step = 0.5});
    Field<bool> isChild =
        flag({.key = "child", .label = Tr::tr("A child"), .help = Tr::tr("A child is harder to see.")});
};

struct TrafficType final : ObjectType {
    TrafficType()
        : ObjectType(
              {.key = "traffic",
               .label = Tr::tr("Traffic"),
               .help = Tr::tr("Cars and pedestrians that go about the streets by themselves, differently in each run."),
               .group = Tr::tr("Road users"),
               .file = roadFile,
               .icon = "traffic"})
    {}

    Field<int> cars = integer({.key = "cars",
                               .label = Tr::tr("Cars"),
                               .help = Tr::tr("How many drive about. The streets take one for each 25 m of lane."),
                               .range = {0, 10'000},
                               .fallback = 20.0});
    Field<int> pedestrians = integer({.key = "pedestrians",
                                      .label = Tr::tr("Pedestrians"),
                                      .help = Tr::tr("How many walk the pavements. They cross only at crossings."),
                                      .range = {0, 5000},
                                      .fallback = 20.0});
};

struct Types {
    StreetType street;
    PhaseType phase;
    JunctionType junction{phase};
    OnStreetType crossing{"crossing", Tr::tr("Pedestrian crossing"),
                          Tr::tr("A zebra crossing between junctions. Traffic stops for those who want to cross."),
                          Tr::tr("Junctions"), false};
    LevelCrossingType levelCrossing;
    StreetPlanType plan;
    WaypointType waypoint;
    CarType car{waypoint};
    PedestrianType pedestrian;
    TrafficType traffic;
    DatumType datum;
    CornerType corner;
    RepeatType repeat;
    SignType sign{datum};
    ThingType thing{datum, corner, repeat};
    MemberType member;
    LightGroupType lightGroup{member};
    RoadSourceType source;
};

[[nodiscard]] const Types& types();

} // namespace ww::road
