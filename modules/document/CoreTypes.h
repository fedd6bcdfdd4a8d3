#pragma once

#include "core/Geometry.h"
#include "document/ObjectType.h"

namespace ww {

/// How far from the map's origin anything may be, in metres.
inline constexpr Range mapRange{-1e6, 1e6};

enum class Weather { Clear, Overcast, Fog, Rain, Snow };
enum class WorldShape { Flat, Sphere };
enum class Hand { Right, Left };

[[nodiscard]] inline QList<Choice> weatherChoices()
{
    return {{"clear", Tr::tr("Clear")},
            {"overcast", Tr::tr("Overcast")},
            {"fog", Tr::tr("Fog")},
            {"rain", Tr::tr("Rain")},
            {"snow", Tr::tr("Snow")}};
}

/// The scenario's own settings: the one object that every document has, at the top of `scenario.toml`.
struct ScenarioType final : ObjectType {
    ScenarioType()
        : ObjectType({.key = "scenario",
                      .label = Tr::tr("Scenario"),
                      .help = Tr::tr("The scenario’s own settings."),
                      .group = Tr::tr("Scenario"),
                      .icon = "scenario"})
    {}

    static constexpr double earthRadius = 6371e3;

    Field<QString> description =
        text({.key = "description",
              .label = Tr::tr("Description"),
              .help = Tr::tr(
                  "What it is about. The player’s menu shows it, and it is the briefing of an exercise that has none."),
              .isLong = true,
              .isCosmetic = true});
    Field<double> hour = number(
        {.key = "hour",
         .label = Tr::tr("Hour of the day"),
         .help = Tr::tr(
             "It sets the light, and stands still during a drive. On flat ground the sun rises at 4 and sets at 20; on a planet that depends on the latitude."),
         .range = {0, 24},
         .fallback = 8.5});
    Field<Weather> weather =
        choice<Weather>({.key = "weather",
                         .label = Tr::tr("Weather"),
                         .help = Tr::tr("It changes how far a driver can see, and how well wheels grip."),
                         .choices = weatherChoices()});
    Field<Hand> drivingSide = choice<Hand>({.key = "drives_on",
                                            .label = Tr::tr("Cars drive on"),
                                            .help = Tr::tr("The side of the street that traffic keeps to."),
                                            .choices = {{"right", Tr::tr("The right")}, {"left", Tr::tr("The left")}}});
    Field<std::optional<double>> longitude =
        optionalNumber({.key = "longitude_deg",
                        .label = Tr::tr("Longitude"),
                        .help = Tr::tr("Where on Earth the middle of the map is. Importing an elevation file sets it."),
                        .unit = Unit::Degree,
                        .range = {-180, 180},
                        .step = 0.001,
                        .unsetLabel = Tr::tr("Invented place")});
    Field<std::optional<double>> latitude =
        optionalNumber({.key = "latitude_deg",
                        .label = Tr::tr("Latitude"),
                        .help = Tr::tr("Where on Earth the middle of the map is. Importing an elevation file sets it."),
                        .unit = Unit::Degree,
                        .range = {-90, 90},
                        .step = 0.001,
                        .unsetLabel = Tr::tr("Invented place")});
    Field<WorldShape> shape = choice<WorldShape>(
        {.key = "shape",
         .label = Tr::tr("Shape of the world"),
         .help = Tr::tr(
             "On a sphere, the longitude and the latitude say where the map lies. The Planet panel makes whole planets."),
         .choices = {{"flat", Tr::tr("Flat")}, {"sphere", Tr::tr("Sphere")}}});
    Field<double> radius =
        number({.key = "radius_km",
                .label = Tr::tr("Radius"),
                .help = Tr::tr("The size of the planet. The Moon has 1737 km, and the Earth 6371 km."),
                .unit = Unit::Kilometre,
                .range = {0.5, 100'000},
                .fallback = earthRadius / 1000.0,
                .step = 1.0,
                .appliesTo = [this](const Object& scenario) { return scenario.get(shape) == WorldShape::Sphere; }});
};

/// Anything with a place on the map.
struct LocatedType : ObjectType {
    using ObjectType::ObjectType;

    Field<double> x = number({.key = "x",
                              .label = Tr::tr("East"),
                              .help = Tr::tr("How far east of the middle of the map it is."),
                              .unit = Unit::Metre,
                              .range = mapRange,
                              .fallback = 0.0});
    Field<double> y = number({.key = "y",
                              .label = Tr::tr("North"),
                              .help = Tr::tr("How far north of the middle of the map it is."),
                              .unit = Unit::Metre,
                              .range = mapRange,
                              .fallback = 0.0});

    [[nodiscard]] Vec2 position(const Object& object) const { return {object.get(x), object.get(y)}; }
    void setPosition(Object& object, const Vec2& xy) const { object.set(x, xy.x).set(y, xy.y); }
};

/// Anything that stands freely on the ground. The move and rotate gizmo works on every such type.
struct PlacedType : LocatedType {
    using LocatedType::LocatedType;

    Field<double> heading = number({.key = "heading_deg",
                                    .label = Tr::tr("Heading"),
                                    .help = Tr::tr("The way it faces, clockwise from north."),
                                    .unit = Unit::Degree,
                                    .range = {0, 360},
                                    .fallback = 0.0,
                                    .step = 1.0});
};

struct MarkerType final : PlacedType {
    MarkerType()
        : PlacedType({.key = "marker",
                      .label = Tr::tr("Marker"),
                      .help = Tr::tr("A named place, shown as a flag."),
                      .group = Tr::tr("Markers"),
                      .icon = "marker"})
    {}

    Field<double> viewHeight = number({.key = "view_height",
                                       .label = Tr::tr("View from"),
                                       .help = Tr::tr("How far over the ground a picture from this marker is taken."),
                                       .unit = Unit::Metre,
                                       .range = {0.5, 20'000},
                                       .fallback = 2.0,
                                       .step = 1.0});
    Field<double> viewTilt =
        number({.key = "view_tilt_deg",
                .label = Tr::tr("View tilt"),
                .help = Tr::tr("How far up a picture from this marker looks; negative looks down."),
                .unit = Unit::Degree,
                .range = {-90, 90},
                .fallback = 0.0,
                .step = 1.0});
};

[[nodiscard]] const ScenarioType& scenarioType();
[[nodiscard]] const MarkerType& markerType();

} // namespace ww
