#pragma once

#include "document/Document.h"

namespace ww::rail {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Rail)
};

struct EffortType final : ObjectType {
    EffortType()
        : ObjectType({.key = "effort",
                      .label = Tr::tr("Pull at a speed"),
                      .help = Tr::tr("One point of the curve of tractive effort.")})
    {}

    Field<double> speed = number({.key = "speed_kmh",
                                  .label = Tr::tr("Speed"),
                                  .help = Tr::tr("The speed."),
                                  .unit = Unit::KmPerHour,
                                  .range = {0, 600},
                                  .fallback = 0.0,
                                  .step = 1.0});
    Field<double> force = number({.key = "force_kn",
                                  .label = Tr::tr("Pull"),
                                  .help = Tr::tr("The tractive effort at that speed."),
                                  .unit = Unit::Kilonewton,
                                  .range = {0, 5000},
                                  .fallback = 200.0,
                                  .step = 1.0});

    [[nodiscard]] Object nextRecord(Object copy) const override { return copy.set(speed, copy.get(speed) + 20.0); }
};

/// It also decides which formula gives the running resistance.
enum class Body { Locomotive, Unit, Coach, Wagon };

/// A kind of vehicle. Its model stands on the rails with its middle at its origin, and faces ahead.
struct VehicleType final : ObjectType {
    explicit VehicleType(const EffortType& effortType)
        : ObjectType({.key = "vehicle",
                      .label = Tr::tr("Vehicle"),
                      .help = Tr::tr("A kind of locomotive, unit, coach or wagon, from which trains are made."),
                      .group = Tr::tr("Own vehicles and signals"),
                      .file = "stock.toml",
                      .icon = "train"})
        , point(effortType)
    {}

    const EffortType& point;
    Field<Body> body = choice<Body>(
        {.key = "kind",
         .label = Tr::tr("Kind"),
         .help = Tr::tr("Locomotives and units pull, and have a cab at each end. Units and coaches have doors."),
         .choices = {{"locomotive", Tr::tr("Locomotive")},
                     {"unit", Tr::tr("Multiple unit")},
                     {"coach", Tr::tr("Coach")},
                     {"wagon", Tr::tr("Wagon")}}});
    Field<QString> model = reference({.key = "model",
                                      .label = Tr::tr("Model"),
                                      .help = Tr::tr("An imported model that shows it."),
                                      .target = "model",
                                      .unsetLabel = Tr::tr("Built in")});
    Field<double> length = amount("length", Tr::tr("Over couplers"),
                                  Tr::tr("Its length from one coupler to the other."), Unit::Metre, {4, 500}, 19.0);
    Field<double> bogieInset =
        amount("bogie_inset", Tr::tr("Coupler to bogie"), Tr::tr("How far in from each end it rests on the rails."),
               Unit::Metre, {0, 10}, 3.8);
    Field<double> eyeInset =
        amount("eye_inset", Tr::tr("Coupler to eye"), Tr::tr("How far behind the front the driver sits."), Unit::Metre,
               {0, 30}, 2.0, true);
    Field<double> eyeHeight =
        amount("eye_height", Tr::tr("Eye height"), Tr::tr("How high over the rails the driver’s eye is."), Unit::Metre,
               {1, 6}, 3.1, true);
    Field<double> eyeSide =
        amount("eye_to_the_right", Tr::tr("Eye to the right"), Tr::tr("How far right of the middle the driver sits."),
               Unit::Metre, {-2, 2}, 0.0, true);
    Field<double> mass =
        amount("mass_t", Tr::tr("Mass"), Tr::tr("Its mass when it is empty."), Unit::Tonne, {1, 5000}, 84.0);
    Field<double> load = amount("load_t", Tr::tr("Load"), Tr::tr("What it carries."), Unit::Tonne, {0, 5000}, 0.0);
    Field<double> topSpeed = amount("top_speed_kmh", Tr::tr("Top speed"), Tr::tr("No train with it may go faster."),
                                    Unit::KmPerHour, {5, 600}, 160.0);
    Field<double> effort =
        amount("effort_kn", Tr::tr("Starting pull"), Tr::tr("The tractive effort from rest, unless it has a curve."),
               Unit::Kilonewton, {0, 5000}, 275.0, true);
    Field<double> power =
        amount("power_kw", Tr::tr("Power"), Tr::tr("The most power at the wheels, unless it has a curve."),
               Unit::Kilowatt, {0, 30'000}, 5400.0, true);
    Field<Objects> curve = records(
        {.key = "effort_curve",
         .label = Tr::tr("Curve of pull"),
         .help = Tr::tr("The tractive effort by speed. It is straight between the points, and level after the last."),
         .isTable = true,
         .element = &point,
         .appliesTo = ifItPulls()});
    Field<std::optional<double>> drivenMass = optionalNumber({.key = "driven_mass_t",
                                                              .label = Tr::tr("On driven axles"),
                                                              .help = Tr::tr("The mass that gives grip."),
                                                              .unit = Unit::Tonne,
                                                              .range = {1, 5000},
                                                              .unsetLabel = Tr::tr("All of it"),
                                                              .appliesTo = ifItPulls()});
    Field<double> dynamicBrake =
        amount("dynamic_brake_kn", Tr::tr("Dynamic brake"), Tr::tr("The most that its motors brake."), Unit::Kilonewton,
               {0, 5000}, 150.0, true);
    Field<double> braking =
        amount("braking", Tr::tr("Full braking"),
               Tr::tr("The deceleration that its air brake gives it at full service. Emergency gives a fifth more."),
               Unit::Acceleration, {0.2, 2.5}, 0.9);
    Field<std::optional<double>> plannedBraking =
        optionalNumber({.key = "planned_braking",
                        .label = Tr::tr("Planned braking"),
                        .help = Tr::tr("The deceleration that running times assume."),
                        .unit = Unit::Acceleration,
                        .range = {0.05, 2.5},
                        .step = 0.005,
                        .unsetLabel = Tr::tr("By the kind of train"),
                        .appliesTo = ifItPulls()});
    Field<double> rotating =
        amount("rotating_mass", Tr::tr("Rotating mass"),
               Tr::tr("How much heavier its wheels and motors make it to speed up."), Unit::None, {1, 1.5}, 1.06);
    Field<double> baseDrag = amount("base_resistance_permille", Tr::tr("Base resistance"),
                                    Tr::tr("The part of its running resistance that is the same at all speeds."),
                                    Unit::PerMille, {0, 50}, 0.0);
    Field<double> rollingDrag =
        amount("rolling_resistance_permille", Tr::tr("Rolling resistance"),
               Tr::tr("For a coach it grows with speed; for what pulls it is that of the idle axles."), Unit::PerMille,
               {0, 50}, 0.0);
    Field<double> airDrag = amount("air_resistance_permille", Tr::tr("Air resistance"),
                                   Tr::tr("The air’s resistance at about 100 km/h."), Unit::PerMille, {0, 50}, 0.0);

private:
    std::function<bool(const Object&)> ifItPulls()
    {
        return [this](const Object& vehicle) {
            return vehicle.get(body) == Body::Locomotive || vehicle.get(body) == Body::Unit;
        };
    }

    Field<double> amount(const QString& key, const QString& label, const QString& help, Unit unit, Range range,
                         double fallback, bool needsMotors = false)
    {
        return number({.key = key,
                       .label = label,
                       .help = help,
                       .unit = unit,
                       .range = range,
                       .fallback = fallback,
                       .step = range.high > 50.0 ? 1.0 : 0.01,
                       .appliesTo = needsMotors ? ifItPulls() : nullptr});
    }
};

enum class LampColour { Red, Yellow, Green, White, Blue };

struct LampType final : ObjectType {
    LampType() : ObjectType({.key = "lamp", .label = Tr::tr("Lamp"), .help = Tr::tr("One lamp of a signal.")}) {}

    Field<LampColour> colour = choice<LampColour>({.key = "colour",
                                                   .label = Tr::tr("Colour"),
                                                   .help = Tr::tr("The colour of its light."),
                                                   .choices = {{"red", Tr::tr("Red")},
                                                               {"yellow", Tr::tr("Yellow")},
                                                               {"green", Tr::tr("Green")},
                                                               {"white", Tr::tr("White")},
                                                               {"blue", Tr::tr("Blue")}}});
    Field<double> right = number({.key = "right",
                                  .label = Tr::tr("Right"),
                                  .help = Tr::tr("How far right of the mast it is, as the driver sees it."),
                                  .unit = Unit::Metre,
                                  .range = {-5, 5},
                                  .fallback = 0.0,
                                  .step = 0.01});
    Field<double> height = number({.key = "height",
                                   .label = Tr::tr("Height"),
                                   .help = Tr::tr("How high over the rails it is."),
                                   .unit = Unit::Metre,
                                   .range = {0, 12},
                                   .fallback = 4.0,
                                   .step = 0.01});

    [[nodiscard]] Object nextRecord(Object copy) const override
    {
        return copy.set(height, roundTo(copy.get(height) - 0.4, 0.01));
    }
};

/// What is true of the way beyond a signal, besides how far it is clear.
enum class Situation { Any, Reduced, Caution, Released, MastAtStop };

struct AspectType final : ObjectType {
    AspectType()
        : ObjectType({.key = "aspect",
                      .label = Tr::tr("Aspect"),
                      .help = Tr::tr("One thing that a signal can show, and when.")})
    {}

    Field<QString> meaning =
        text({.key = "meaning", .label = Tr::tr("Meaning"), .help = Tr::tr("What it tells the driver.")});
    Field<QString> lit =
        text({.key = "lit",
              .label = Tr::tr("Lamps lit"),
              .help = Tr::tr("Their numbers in the list, as in “1 3”. A star after one makes it flash.")});
    Field<int> clear = integer(
        {.key = "clear",
         .label = Tr::tr("Signals clear"),
         .help = Tr::tr(
             "It needs at least this many signals in a row to allow passing, from this one on. A distant signal counts from its main signal."),
         .range = {0, 6}});
    Field<Situation> situation = choice<Situation>({.key = "when",
                                                    .label = Tr::tr("And when"),
                                                    .help = Tr::tr("What else has to be so."),
                                                    .choices = {{"any", Tr::tr("Always")},
                                                                {"reduced", Tr::tr("Slow route")},
                                                                {"caution", Tr::tr("Occupied, or a stop follows")},
                                                                {"released", Tr::tr("Released for shunting")},
                                                                {"mast-at-stop", Tr::tr("Its mast shows stop")}}});
    Field<std::optional<double>> speed =
        optionalNumber({.key = "speed_kmh",
                        .label = Tr::tr("Speed"),
                        .help = Tr::tr("The limit that it sets, until the train has cleared the route’s switches."),
                        .unit = Unit::KmPerHour,
                        .range = {5, 400},
                        .step = 5.0,
                        .unsetLabel = Tr::tr("No limit")});
};

enum class SignalRole { Main, Distant, Shunting };

struct SignalKindType final : ObjectType {
    SignalKindType(const LampType& lampType, const AspectType& aspectType)
        : ObjectType(
              {.key = "signal_kind",
               .label = Tr::tr("Kind of signal"),
               .help = Tr::tr(
                   "A signal’s lamps and aspects. It shows the first aspect in the list whose conditions hold, or else the last."),
               .group = Tr::tr("Own vehicles and signals"),
               .file = "stock.toml",
               .icon = "signal"})
        , lamp(lampType)
        , aspect(aspectType)
    {}

    const LampType& lamp;
    const AspectType& aspect;
    Field<SignalRole> role = choice<SignalRole>(
        {.key = "role",
         .label = Tr::tr("Role"),
         .help = Tr::tr(
             "A main signal guards a train’s route, a distant signal warns of the next main signal, and a shunting signal guards a shunting route."),
         .choices = {{"main", Tr::tr("Main")}, {"distant", Tr::tr("Distant")}, {"shunting", Tr::tr("Shunting")}}});
    Field<QString> model = reference(
        {.key = "model",
         .label = Tr::tr("Model"),
         .help = Tr::tr("An imported model of its mast and head. Without one, they are made to fit the lamps."),
         .target = "model",
         .unsetLabel = Tr::tr("Built in")});
    Field<double> lampsOut = number({.key = "lamps_in_front",
                                     .label = Tr::tr("Lamps in front"),
                                     .help = Tr::tr("How far towards the driver from the mast the lamps are."),
                                     .unit = Unit::Metre,
                                     .range = {0, 3},
                                     .fallback = 0.26,
                                     .step = 0.01});
    Field<Objects> lamps = records({.key = "lamps",
                                    .label = Tr::tr("Lamps"),
                                    .help = Tr::tr("They are numbered from 1, from the top of this list."),
                                    .isTable = true,
                                    .element = &lamp,
                                    .isNumbered = true});
    Field<Objects> aspects = records({.key = "aspects",
                                      .label = Tr::tr("Aspects"),
                                      .help = Tr::tr("From the most to the least permissive."),
                                      .isTable = true,
                                      .element = &aspect});
};

struct StockTypes {
    EffortType effort;
    VehicleType vehicle{effort};
    LampType lamp;
    AspectType aspect;
    SignalKindType signalKind{lamp, aspect};
};

[[nodiscard]] const StockTypes& stockTypes();

/// The vehicles and kinds of signal that come with the program, from resources/railway.
[[nodiscard]] const Document& standardStock();
[[nodiscard]] QList<Choice> standardChoices(const ObjectType& type);
/// A document's own vehicle or kind of signal, or else the standard one; the null object if there is none of that type.
[[nodiscard]] Object findStock(const Document& document, const ObjectType& type, const QString& id);

} // namespace ww::rail
