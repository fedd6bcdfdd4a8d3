#pragma once

#include "rail/LineTypes.h"

namespace ww::rail {

/// The most that a signal is allowed to show.
enum class Clearance { Stop, Slow, Proceed };
enum class Trigger { Never, TrainNear, Timer, Condition };
enum class Test { StopsMade, Distance, Speed, Vehicles, IsClear, IsDiverging };
enum class SignalFault { None, StuckAtStop, LampOut };

struct SignalType final : AnchoredType, Performer {
    SignalType()
        : AnchoredType(
              onTrackInfo("signal", Tr::tr("Signal"),
                          Tr::tr("A light signal, to the right of its track. It clears when a route is set from it."),
                          Tr::tr("Signals")),
              "track", Tr::tr("Track"))
        , Performer(signalAbilities())
    {}

    Field<QString> kind = reference({.key = "kind",
                                     .label = Tr::tr("Kind"),
                                     .help = Tr::tr("Its lamps, and what they mean."),
                                     .fallback = QString("no.main"),
                                     .choices = standardChoices(stockTypes().signalKind),
                                     .target = "signal_kind",
                                     .isOwner = true});
    Field<bool> isManual = flag(
        {.key = "manual",
         .label = Tr::tr("Worked manually"),
         .help = Tr::tr("Trains do not set its route. The instructor does, or it becomes automatic when it changes."),
         .appliesTo = ifItGuards()});
    Field<Clearance> aspect = choice<Clearance>(
        {.key = "aspect",
         .label = Tr::tr("Shows at most"),
         .help = Tr::tr("Routes work it within this. It shows stop as long as none can be set from it."),
         .fallback = QString("proceed"),
         .choices = clearances(),
         .appliesTo = ifItGuards()});
    Field<Trigger> trigger =
        choice<Trigger>({.key = "changes",
                         .label = Tr::tr("That changes"),
                         .help = Tr::tr("What changes the most that it shows, once, during the drive."),
                         .choices = {{"never", Tr::tr("Never")},
                                     {"train-near", Tr::tr("As a train nears")},
                                     {"timer", Tr::tr("After a time")},
                                     {"condition", Tr::tr("On a condition")}},
                         .appliesTo = ifItGuards()});
    Field<double> triggerDistance =
        number({.key = "trigger_distance",
                .label = Tr::tr("Train within"),
                .help = Tr::tr("It changes when the front of an approaching train is this close."),
                .unit = Unit::Metre,
                .range = {1, 20'000},
                .fallback = 300.0,
                .step = 10.0,
                .appliesTo = on(Trigger::TrainNear)});
    Field<double> triggerTime = number({.key = "trigger_time",
                                        .label = Tr::tr("After"),
                                        .help = Tr::tr("It changes this long after the drive begins."),
                                        .unit = Unit::Second,
                                        .range = {0, 14'400},
                                        .fallback = 30.0,
                                        .step = 1.0,
                                        .appliesTo = on(Trigger::Timer)});
    Field<QString> watched = reference({.key = "watches",
                                        .label = Tr::tr("When"),
                                        .help = Tr::tr("The train, signal or switch that it waits for."),
                                        .target = placeFamily,
                                        .unsetLabel = Tr::tr("Nothing yet"),
                                        .appliesTo = on(Trigger::Condition)});
    Field<Test> test = choice<Test>({.key = "test",
                                     .label = Tr::tr("Has or is"),
                                     .help = Tr::tr("What has to be true of that."),
                                     .choices = {{"stops", Tr::tr("Made its stops")},
                                                 {"distance", Tr::tr("Run metres")},
                                                 {"speed", Tr::tr("Reached km/h")},
                                                 {"vehicles", Tr::tr("Vehicles coupled")},
                                                 {"clear", Tr::tr("Clear (a signal)")},
                                                 {"diverging", Tr::tr("Diverging (a switch)")}},
                                     .appliesTo = on(Trigger::Condition)});
    Field<double> amount =
        number({.key = "at_least",
                .label = Tr::tr("At least"),
                .help = Tr::tr("How many."),
                .range = {0, 1e6},
                .fallback = 1.0,
                .step = 1.0,
                .appliesTo = [this](const Object& signal) {
                    return signal.get(trigger) == Trigger::Condition && signal.get(test) < Test::IsClear;
                }});
    Field<Clearance> laterAspect = choice<Clearance>(
        {.key = "changes_to",
         .label = Tr::tr("Changes to"),
         .help = Tr::tr("The most that it shows once it has changed."),
         .fallback = QString("proceed"),
         .choices = clearances(),
         .appliesTo = [this](const Object& signal) { return signal.get(trigger) != Trigger::Never; }});
    Field<SignalFault> fault = choice<SignalFault>(
        {.key = "fault",
         .label = Tr::tr("Fault"),
         .help = Tr::tr("Past a signal that is stuck, the dispatcher gives permission when the driver calls."),
         .choices = {{"none", Tr::tr("None")},
                     {"stuck", Tr::tr("Stuck at stop")},
                     {"lamp-out", Tr::tr("A green lamp is out")}}});
    Field<bool> isReleased =
        flag({.key = "released",
              .label = Tr::tr("Local shunting"),
              .help = Tr::tr("The signal is released: the driver may pass it without a route."),
              .appliesTo = [this](const Object& signal) {
                  return standardRole(signal).value_or(SignalRole::Shunting) == SignalRole::Shunting;
              }});

    [[nodiscard]] QString iconOf(const Object& signal) const override;

private:
    /// Nothing if the kind is the scenario's own.
    [[nodiscard]] std::optional<SignalRole> standardRole(const Object& signal) const;

    std::function<bool(const Object&)> ifItGuards()
    {
        return [this](const Object& signal) { return standardRole(signal) != SignalRole::Distant; };
    }

    std::function<bool(const Object&)> on(Trigger wanted)
    {
        return [this, wanted](const Object& signal) { return signal.get(trigger) == wanted; };
    }

    static QList<Choice> clearances()
    {
        return {{"stop", Tr::tr("Stop")}, {"slow", Tr::tr("Proceed slowly")}, {"proceed", Tr::tr("Proceed")}};
    }
};

struct ConsistEntryType final : ObjectType {
    ConsistEntryType()
        : ObjectType({.key = "vehicles", .label = Tr::tr("Vehicles"), .help = Tr::tr("Some vehicles of one kind.")})
    {}

    Field<QString> vehicle = reference({.key = "vehicle",
                                        .label = Tr::tr("Vehicle"),
                                        .help = Tr::tr("A standard vehicle, or one of your own."),
                                        .fallback = QString("type75"),
                                        .choices = standardChoices(stockTypes().vehicle),
                                        .target = "vehicle",
                                        .isOwner = true});
    Field<int> count = integer({.key = "count",
                                .label = Tr::tr("Count"),
                                .help = Tr::tr("How many of them follow each other."),
                                .range = {1, 200},
                                .fallback = 1.0});
};

/// Whether a timetable has a use for an object.
[[nodiscard]] bool isDestination(const Object& object);

struct CallType final : ObjectType {
    CallType() : ObjectType({.key = "stop", .label = Tr::tr("Stop"), .help = Tr::tr("One line of a timetable.")}) {}

    /// The nearest platform or stopping point that the train does not call at yet, and ahead of it if there is one.
    [[nodiscard]] Object suggested(const Document& document, const Object& train, Object call) const override;

    Field<QString> place =
        reference({.key = "place",
                   .label = Tr::tr("At"),
                   .help = Tr::tr("A platform, stopping point or signal to stop at, or wagons to couple to."),
                   .target = placeFamily,
                   .isOwner = true,
                   .offers = isDestination});
    Field<std::optional<double>> arrival = optionalNumber(
        {.key = "arrive",
         .label = Tr::tr("Arrive"),
         .help = Tr::tr(
             "When it is due, for an exercise that marks punctuality. Without this, it is due when it is to depart."),
         .unit = Unit::Second,
         .range = {0, 14'400},
         .step = 10.0,
         .unsetLabel = Tr::tr("Any time")});
    Field<std::optional<double>> departure = optionalNumber(
        {.key = "depart",
         .label = Tr::tr("Depart"),
         .help = Tr::tr("Not before this long after the drive begins. Type “4:30” for minutes and seconds."),
         .unit = Unit::Second,
         .range = {0, 14'400},
         .step = 10.0,
         .unsetLabel = Tr::tr("At once")});
    Field<int> leave = integer({.key = "uncouple",
                                .label = Tr::tr("Uncouple"),
                                .help = Tr::tr("How many vehicles are left here."),
                                .range = {0, 200}});
};

enum class BrakeMode { Passenger, Goods };

/// A train's anchor is its front.
struct TrainType final : AnchoredType, Performer {
    TrainType(const ConsistEntryType& entryType, const CallType& callType)
        : AnchoredType(
              onTrackInfo(
                  "train", Tr::tr("Train"),
                  Tr::tr("It starts at rest, with its brakes on. Without a locomotive or unit, it is parked wagons."),
                  Tr::tr("Trains")),
              "track", Tr::tr("Track"))
        , Performer(trainAbilities())
        , entry(entryType)
        , call(callType)
    {}

    const ConsistEntryType& entry;
    const CallType& call;
    Field<bool> isStudents = flag(
        {.key = "student",
         .label = Tr::tr("The student’s"),
         .help = Tr::tr(
             "The student drives this train, and automatic drivers drive the others. If none is marked, the first is taken."),
         .isSingular = true});
    Field<Objects> vehicles = records({.key = "vehicles",
                                       .label = Tr::tr("Vehicles, from the front"),
                                       .help = Tr::tr("What it is made of."),
                                       .fallback = Objects{Object(entry, "v_1")},
                                       .isTable = true,
                                       .element = &entry});
    Field<BrakeMode> brakeMode =
        choice<BrakeMode>({.key = "brake_mode",
                           .label = Tr::tr("Brake mode"),
                           .help = Tr::tr("P applies in about 4 s and releases in 17 s; G in 24 s and 52 s."),
                           .choices = {{"P", Tr::tr("P, passenger")}, {"G", Tr::tr("G, goods")}}});
    Field<bool> isShunting =
        flag({.key = "shunting",
              .label = Tr::tr("Shunting"),
              .help = Tr::tr("It goes by the shunting signals, may enter occupied track, and keeps to 40 km/h.")});
    Field<bool> isProtected = flag({.key = "protection",
                                    .label = Tr::tr("Train protection"),
                                    .help = Tr::tr("Speed supervision and the vigilance device."),
                                    .fallback = true});
    Field<double> departure = number({.key = "depart",
                                      .label = Tr::tr("Departs after"),
                                      .help = Tr::tr("It asks for no route before this long after the drive begins."),
                                      .unit = Unit::Second,
                                      .range = {0, 14'400},
                                      .fallback = 0.0,
                                      .step = 10.0});
    Field<Objects> stops = records(
        {.key = "stops",
         .label = Tr::tr("Timetable"),
         .help = Tr::tr(
             "Where it goes, in order. The last stop ends its run. Without any, it keeps straight on to the end of the line."),
         .isTable = true,
         .element = &call});

    [[nodiscard]] bool isVehicle(const Object& /*train*/) const override { return true; }
    [[nodiscard]] bool isMarked(const Object& train) const override { return train.get(isStudents); }
    [[nodiscard]] double extentBehind(const Document& document, const Object& train) const override;
};

struct Types {
    TrackType track;
    SwitchType junction;
    LimitType limit;
    PlatformType platform;
    StopPointType stopPoint;
    SignalType signal;
    ConsistEntryType consistEntry;
    CallType call;
    TrainType train{consistEntry, call};
};

[[nodiscard]] const Types& types();

/// A number in SI.
[[nodiscard]] double si(const Object& object, Field<double> field);

} // namespace ww::rail
