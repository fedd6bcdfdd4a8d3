#pragma once

#include "core/Sphere.h"
#include "terrain/NodeType.h"

namespace ww {

/// What a spherical world has beside its ground. A scenario without one has the defaults.
struct PlanetType final : ObjectType {
    PlanetType()
        : ObjectType({.key = "planet",
                      .label = Tr::tr("Planet"),
                      .help = Tr::tr("The seed, the air and the sky of a world that is a sphere."),
                      .group = Tr::tr("Planet"),
                      .file = "planet.toml",
                      .icon = "planet"})
    {}

    Field<int> seed = integer({.key = "seed",
                               .label = Tr::tr("Seed"),
                               .help = Tr::tr("Each number gives other continents, and other planets and stars."),
                               .range = {0, 999'999}});
    Field<double> air =
        percent("air_percent", Tr::tr("Air"), Tr::tr("How thick it is, next to the Earth’s."), 300, 100);
    Field<QString> airColour = text({.key = "air_colour",
                                     .label = Tr::tr("Colour of the air"),
                                     .help = Tr::tr("The light that it scatters most. Sunsets get what is left."),
                                     .fallback = QString("#6ca4ff"),
                                     .isColour = true});
    Field<double> clouds =
        percent("clouds_percent", Tr::tr("Clouds"), Tr::tr("How much of the sky they cover."), 100, 40);
    Field<QString> soil = text({.key = "soil_colour",
                                .label = Tr::tr("Bare ground"),
                                .help = Tr::tr("The colour of sand and dust, or of a gas giant’s bands."),
                                .fallback = QString("#af9d7a"),
                                .isColour = true});
    Field<bool> isGas = flag({.key = "gas",
                              .label = Tr::tr("Gas giant"),
                              .help = Tr::tr("It is drawn as bands of cloud, and cannot be landed on.")});
    Field<double> rings = percent("rings_percent", Tr::tr("Rings"),
                                  Tr::tr("How much of the light they stop. With 0 there are none."), 100, 0);
    Field<int> moons = integer({.key = "moons",
                                .label = Tr::tr("Moons"),
                                .help = Tr::tr("How many it has."),
                                .range = {0, 6},
                                .fallback = 1.0});

private:
    Field<double> percent(const QString& key, const QString& label, const QString& help, double most, double fallback)
    {
        return number({.key = key,
                       .label = label,
                       .help = help,
                       .unit = Unit::Percent,
                       .range = {0, most},
                       .fallback = fallback,
                       .step = 1.0});
    }
};

/// A place for an eye, anywhere on or over a planet.
struct PerchType : ObjectType {
    using ObjectType::ObjectType;

    Field<double> longitude = degrees("longitude_deg", Tr::tr("Longitude"), Tr::tr("East is positive."), {-180, 180});
    Field<double> latitude = degrees("latitude_deg", Tr::tr("Latitude"), Tr::tr("North is positive."), {-90, 90});
    Field<double> altitude = number({.key = "altitude",
                                     .label = Tr::tr("Altitude"),
                                     .help = Tr::tr("How far over the ground or the sea it is."),
                                     .unit = Unit::Metre,
                                     .range = {0.1, 2e11},
                                     .fallback = 10'000.0,
                                     .step = 1.0});
    Field<double> heading =
        degrees("heading_deg", Tr::tr("Heading"), Tr::tr("The way it faces, clockwise from north."), {0, 360});
    Field<double> tilt =
        degrees("tilt_deg", Tr::tr("Tilt"), Tr::tr("How far up it looks; negative looks down."), {-90, 90});
    Field<int> system = integer({.key = "system",
                                 .label = Tr::tr("Star system"),
                                 .help = Tr::tr("0 is the scenario’s own."),
                                 .range = {0, 999'999}});
    Field<int> body = integer({.key = "body",
                               .label = Tr::tr("Planet or moon"),
                               .help = Tr::tr("Its number in the Planet panel’s list. 0 is the scenario’s own world."),
                               .range = {0, 99}});

private:
    Field<double> degrees(const QString& key, const QString& label, const QString& help, Range range)
    {
        return number(
            {.key = key, .label = label, .help = help, .unit = Unit::Degree, .range = range, .fallback = 0.0});
    }
};

struct ViewType final : PerchType {
    ViewType()
        : PerchType({.key = "view",
                     .label = Tr::tr("Saved view"),
                     .help = Tr::tr("A place of the camera on a planet, to come back to or to draw a picture from."),
                     .group = Tr::tr("Planet"),
                     .file = "planet.toml",
                     .icon = "frame"})
    {}
};

/// A node whose shapes are as large as a planet's. The planet's seed is added to its own.
struct PlanetaryType : NodeType {
    PlanetaryType(const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Source, key, label, help)
    {}

    Field<int> seed = seedField();

protected:
    [[nodiscard]] int seedOf(const NodeSource& source) const;
    Field<double> share(const QString& key, const QString& label, const QString& help, Range range, double fallback)
    {
        return number({.key = key,
                       .label = label,
                       .help = help,
                       .unit = Unit::Percent,
                       .range = range,
                       .fallback = fallback,
                       .step = 1.0});
    }
};

struct ContinentsType final : PlanetaryType {
    ContinentsType()
        : PlanetaryType("continents", Tr::tr("Continents"),
                        Tr::tr("For a planet: oceans and land, with chains of mountains and hills."))
    {}
    Result<OperationPtr> compile(const NodeSource& source) const override;

    Field<double> size = share("size_percent", Tr::tr("Continent size"),
                               Tr::tr("How wide they are, next to the planet’s radius."), {5, 200}, 70);
    Field<double> mountains =
        share("mountains_percent", Tr::tr("Mountains"),
              Tr::tr("How high they are, next to what is usual for the planet’s size."), {0, 300}, 100);
};

struct CratersType final : PlanetaryType {
    CratersType() : PlanetaryType("craters", Tr::tr("Craters"), Tr::tr("Pits a ground with craters of every size.")) {}
    Result<OperationPtr> compile(const NodeSource& source) const override;

    Field<QString> ground = groundInput();
    Field<double> amount = share("amount_percent", Tr::tr("Amount"), Tr::tr("How many there are."), {0, 100}, 75);
};

struct WarmthType final : PlanetaryType {
    WarmthType()
        : PlanetaryType("latitude_warmth", Tr::tr("Warmth by latitude"),
                        Tr::tr("For the output’s “More warmth”: hot at a planet’s equator, and frozen at its poles."))
    {}
    Result<OperationPtr> compile(const NodeSource& source) const override;

    Field<double> warmth = number({.key = "warmth_c",
                                   .label = Tr::tr("Extra warmth"),
                                   .help = Tr::tr("How much warmer than the Earth it is everywhere."),
                                   .unit = Unit::Celsius,
                                   .range = {-80, 80},
                                   .fallback = 0.0,
                                   .step = 0.5});
};

struct RainBeltsType final : PlanetaryType {
    RainBeltsType()
        : PlanetaryType("rain_belts", Tr::tr("Rain belts"),
                        Tr::tr("For the output’s “More moisture”: a wet equator, with deserts on both sides of it."))
    {}
    Result<OperationPtr> compile(const NodeSource& source) const override;

    Field<double> strength =
        share("strength_percent", Tr::tr("Strength"), Tr::tr("How much wet and dry places differ."), {0, 200}, 100);
};

struct PlanetTypes {
    PlanetType planet;
    ViewType view;
    ContinentsType continents;
    CratersType craters;
    WarmthType warmth;
    RainBeltsType rain;
};

[[nodiscard]] const PlanetTypes& planetTypes();

/// The document's, or else one with the defaults and no id.
[[nodiscard]] Object planetOf(const Document& document);
/// The shape that the scenario gives its world.
[[nodiscard]] SurfacePtr surfaceOf(const Document& document);
[[nodiscard]] Problems checkPlanet(const Document& document);

} // namespace ww
