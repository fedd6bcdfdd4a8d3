#pragma once

#include "path/PathTypes.h"
#include "rail/RailAbilities.h"
#include "rail/StockTypes.h"

namespace ww::rail {

/// The family of all that a timetable or a condition can name.
inline constexpr auto placeFamily = "railway_object";

/// A track's own height is that of the top of its rails.
struct TrackType final : PathType {
    TrackType()
        : PathType(
              {.key = "track",
               .label = Tr::tr("Track"),
               .help = Tr::tr(
                   "A railway line. Tracks are joined wherever they share a point, and a free end has a buffer stop."),
               .group = Tr::tr("Tracks"),
               .file = "rail.toml",
               .family = family,
               .icon = "track"},
              {.halfWidth = 4.2, .depth = 0.75})
    {}

    Field<double> speedLimit =
        number({.key = "speed_limit_kmh",
                .label = Tr::tr("Speed limit"),
                .help = Tr::tr("The highest speed, wherever no other limit is placed on the track."),
                .unit = Unit::KmPerHour,
                .range = {5, 400},
                .fallback = 80.0,
                .step = 5.0});
    Field<double> cant =
        number({.key = "cant_mm",
                .label = Tr::tr("Most cant"),
                .help = Tr::tr("The outer rail is raised in curves by what their speed calls for, up to this."),
                .unit = Unit::Millimetre,
                .range = {0, 200},
                .fallback = 150.0,
                .step = 5.0});
    Field<bool> isWired = flag({.key = "overhead_line",
                                .label = Tr::tr("Overhead line"),
                                .help = Tr::tr("Shows masts and wire. Trains pull with or without it.")});
    Field<std::optional<double>> firstKilometre =
        optionalNumber({.key = "start_km",
                        .label = Tr::tr("Posts from km"),
                        .help = Tr::tr("The kilometre at its start. A post stands at each whole one."),
                        .range = {0, 9000},
                        .unsetLabel = Tr::tr("No posts")});
    Field<bool> isCutOff =
        flag({.key = "cut_off",
              .label = Tr::tr("Cut off by the map"),
              .help = Tr::tr("The real line goes on beyond its free ends, so they have no buffer stop.")});
};

inline TypeInfo onTrackInfo(const QString& key, const QString& label, const QString& help, const QString& group)
{
    return {key, label, help, group, "rail.toml", placeFamily, key};
}

enum class JunctionKind { AllWays, Diamond, SingleSlip };

struct SwitchType final : AnchoredType, Performer {
    SwitchType()
        : AnchoredType(
              onTrackInfo(
                  "switch", Tr::tr("Switch or crossing"),
                  Tr::tr(
                      "Names the place where tracks meet, and says how it works. It comes by itself when you draw onto or across a track."),
                  Tr::tr("Switches")),
              "track", Tr::tr("Track"), false)
        , Performer(switchAbilities())
    {}

    Field<JunctionKind> kind = choice<JunctionKind>(
        {.key = "kind",
         .label = Tr::tr("Kind"),
         .help = Tr::tr(
             "Where two tracks cross, a slip lets trains change from one to the other, if the angle is under 25°."),
         .choices = {{"switch", Tr::tr("Switch, or double slip")},
                     {"diamond", Tr::tr("Diamond crossing")},
                     {"single-slip", Tr::tr("Single slip")}}});
    Field<bool> isByHand =
        flag({.key = "by_hand",
              .label = Tr::tr("Worked by hand"),
              .help = Tr::tr("The interlocking does not move it. The driver walks there and throws it.")});
    Field<bool> startsDiverging = flag({.key = "diverging",
                                        .label = Tr::tr("Starts diverging"),
                                        .help = Tr::tr("How it lies when the drive begins.")});
};

/// What reaches equally far to both sides of its anchor.
struct ReachType : AnchoredType {
    ReachType(TypeInfo info, double usualLength)
        : AnchoredType(std::move(info), "track", Tr::tr("Track"), false)
        , length(number({.key = "length",
                         .label = Tr::tr("Length"),
                         .help = Tr::tr("How long it is. Its position is its middle."),
                         .unit = Unit::Metre,
                         .range = {1, 500'000},
                         .fallback = usualLength,
                         .step = 2.0}))
    {}

    Field<double> length;
};

struct LimitType final : ReachType {
    LimitType()
        : ReachType({"speed_limit",
                     Tr::tr("Speed limit"),
                     Tr::tr("Another limit for a stretch of a track. Its boards come by themselves."),
                     Tr::tr("Speed limits"),
                     "rail.toml",
                     {},
                     "limit"},
                    500.0)
    {}

    Field<double> speed = number({.key = "speed_limit_kmh",
                                  .label = Tr::tr("Speed limit"),
                                  .help = Tr::tr("It holds from when a train’s front comes until its rear has left."),
                                  .unit = Unit::KmPerHour,
                                  .range = {5, 400},
                                  .fallback = 50.0,
                                  .step = 5.0});
    Field<bool> isTemporary =
        flag({.key = "temporary",
              .label = Tr::tr("Temporary"),
              .help = Tr::tr(
                  "It only lowers the limit, has orange boards, and does not count in the shortest running time.")});
};

enum class Side { Right, Left };

struct PlatformType final : ReachType {
    PlatformType()
        : ReachType(onTrackInfo("platform", Tr::tr("Platform"),
                                Tr::tr("Where passenger trains stop. Name it after its station."), Tr::tr("Stops")),
                    140.0)
    {}

    Field<Side> side = choice<Side>({.key = "side",
                                     .label = Tr::tr("Side"),
                                     .help = Tr::tr("Seen the way that the track was drawn."),
                                     .choices = {{"right", Tr::tr("Right")}, {"left", Tr::tr("Left")}}});
};

struct StopPointType final : AnchoredType {
    StopPointType()
        : AnchoredType(onTrackInfo("stop_point", Tr::tr("Stopping point"),
                                   Tr::tr("A place that a timetable can send a train to. Its leading end stops here."),
                                   Tr::tr("Stops")),
                       "track", Tr::tr("Track"), false)
    {}
};

} // namespace ww::rail
