#pragma once

#include "path/PathTypes.h"

namespace ww::rail {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Rail)
};

/// A track's own height is that of the top of its rails.
struct TrackType final : PathType {
    TrackType()
        : PathType({.key = "track",
                    .label = Tr::tr("Track"),
                    .help = Tr::tr("A railway line, with a buffer stop at each end."),
                    .group = Tr::tr("Tracks"),
                    .file = "rail.toml",
                    .family = family,
                    .icon = "track"},
                   {.halfWidth = 4.2, .depth = 0.75})
    {}

    Field<double> speedLimit = number({.key = "speed_limit_kmh",
                                       .label = Tr::tr("Speed limit"),
                                       .help = Tr::tr("The highest speed that is allowed on this track."),
                                       .unit = Unit::KmPerHour,
                                       .range = {5, 400},
                                       .fallback = 80.0,
                                       .step = 5.0});
};

enum class SignalKind { Main, Distant };
enum class Aspect { Stop, Slow, Proceed };
enum class Trigger { Never, TrainNear, Timer };

struct SignalType final : AnchoredType {
    SignalType()
        : AnchoredType({.key = "signal",
                        .label = Tr::tr("Signal"),
                        .help = Tr::tr("A light signal, to the right of its track."),
                        .group = Tr::tr("Signals"),
                        .file = "rail.toml",
                        .icon = "signal"},
                       "track", Tr::tr("Track"))
    {}

    Field<SignalKind> kind = choice<SignalKind>(
        {.key = "kind",
         .label = Tr::tr("Kind"),
         .help = Tr::tr(
             "A main signal says whether a train may pass. A distant signal warns of what the next main signal shows."),
         .choices = {{"no.main", Tr::tr("Main signal")}, {"no.distant", Tr::tr("Distant signal")}}});
    Field<Aspect> aspect = choice<Aspect>(
        {.key = "aspect",
         .label = Tr::tr("Shows at first"),
         .help = Tr::tr(
             "What it shows when the drive begins. It always shows stop while a train is between it and the next main signal."),
         .fallback = QString("proceed"),
         .choices = aspects(),
         .appliesTo = [this](const Object& signal) { return isMain(signal); }});
    Field<Trigger> trigger = choice<Trigger>({.key = "changes",
                                              .label = Tr::tr("Changes"),
                                              .help = Tr::tr("What makes it change, once, during the drive."),
                                              .choices = {{"never", Tr::tr("Never")},
                                                          {"train-near", Tr::tr("As a train nears")},
                                                          {"timer", Tr::tr("After a time")}},
                                              .appliesTo = [this](const Object& signal) { return isMain(signal); }});
    Field<double> triggerDistance =
        number({.key = "trigger_distance",
                .label = Tr::tr("Train within"),
                .help = Tr::tr("It changes when the front of an approaching train is this close."),
                .unit = Unit::Metre,
                .range = {1, 20'000},
                .fallback = 300.0,
                .step = 10.0,
                .appliesTo = [this](const Object& signal) { return triggerOf(signal) == Trigger::TrainNear; }});
    Field<double> triggerTime =
        number({.key = "trigger_time",
                .label = Tr::tr("After"),
                .help = Tr::tr("It changes this long after the drive begins."),
                .unit = Unit::Second,
                .range = {0, 14'400},
                .fallback = 30.0,
                .step = 1.0,
                .appliesTo = [this](const Object& signal) { return triggerOf(signal) == Trigger::Timer; }});
    Field<Aspect> laterAspect =
        choice<Aspect>({.key = "changes_to",
                        .label = Tr::tr("Changes to"),
                        .help = Tr::tr("What it shows once it has changed."),
                        .fallback = QString("proceed"),
                        .choices = aspects(),
                        .appliesTo = [this](const Object& signal) { return triggerOf(signal) != Trigger::Never; }});

    [[nodiscard]] QString iconOf(const Object& signal) const override { return isMain(signal) ? "signal" : "distant"; }
    [[nodiscard]] bool isMain(const Object& signal) const { return signal.get(kind) == SignalKind::Main; }
    [[nodiscard]] Trigger triggerOf(const Object& signal) const
    {
        return isMain(signal) ? signal.get(trigger) : Trigger::Never;
    }

private:
    static QList<Choice> aspects()
    {
        return {{"stop", Tr::tr("Stop")}, {"slow", Tr::tr("Proceed at 40 km/h")}, {"proceed", Tr::tr("Proceed")}};
    }
};

/// The defaults are those of a Norwegian Type 75. A train's anchor is its front.
struct TrainType final : AnchoredType {
    TrainType()
        : AnchoredType({.key = "train",
                        .label = Tr::tr("Train"),
                        .help = Tr::tr("An electric multiple unit. It starts at rest, with its brakes on."),
                        .group = Tr::tr("Trains"),
                        .file = "rail.toml",
                        .icon = "train"},
                       "track", Tr::tr("Track"))
    {}

    Field<bool> isStudents = flag(
        {.key = "student",
         .label = Tr::tr("The student’s"),
         .help = Tr::tr(
             "The student drives this train, and automatic drivers drive the others. If none is marked, the first is taken.")});
    Field<int> cars = integer({.key = "cars",
                               .label = Tr::tr("Cars"),
                               .help = Tr::tr("How many cars it has. Each is 21.1 m long."),
                               .range = {2, 20},
                               .fallback = 5.0});
    Field<double> mass = number({.key = "mass_t",
                                 .label = Tr::tr("Mass"),
                                 .help = Tr::tr("The mass of the whole train."),
                                 .unit = Unit::Tonne,
                                 .range = {10, 5000},
                                 .fallback = 206.2,
                                 .step = 1.0});
    Field<double> power = number({.key = "power_kw",
                                  .label = Tr::tr("Power"),
                                  .help = Tr::tr("The most power at the wheels."),
                                  .unit = Unit::Kilowatt,
                                  .range = {50, 20'000},
                                  .fallback = 4500.0,
                                  .step = 50.0});
    Field<double> effort = number({.key = "effort_kn",
                                   .label = Tr::tr("Starting pull"),
                                   .help = Tr::tr("The tractive effort from rest."),
                                   .unit = Unit::Kilonewton,
                                   .range = {10, 2000},
                                   .fallback = 240.0,
                                   .step = 5.0});
    Field<double> topSpeed = number({.key = "top_speed_kmh",
                                     .label = Tr::tr("Top speed"),
                                     .help = Tr::tr("The motors stop pulling at this speed."),
                                     .unit = Unit::KmPerHour,
                                     .range = {10, 400},
                                     .fallback = 200.0,
                                     .step = 5.0});
    Field<double> braking = number(
        {.key = "braking",
         .label = Tr::tr("Full braking"),
         .help = Tr::tr(
             "The deceleration of a full service application on level track. An emergency application gives a fifth more."),
         .unit = Unit::Acceleration,
         .range = {0.3, 2.5},
         .fallback = 1.0,
         .step = 0.05});

    static constexpr double carLength = 21.1;
    [[nodiscard]] double extentBehind(const Object& train) const override { return train.get(cars) * carLength; }
};

struct Types {
    TrackType track;
    SignalType signal;
    TrainType train;
};

[[nodiscard]] const Types& types();

} // namespace ww::rail
