#pragma once

#include "race/CircuitTypes.h"
#include "sim/Abilities.h"

namespace ww::race {

inline constexpr auto craftRole = "craft";
inline constexpr int mostPlayers = 4;
inline constexpr int mostCraft = 30;

/// The controls of the second to fourth player end in 2 to 4.
namespace control {
inline constexpr auto throttle = "throttle";
inline constexpr auto steer = "steer";
inline constexpr auto pitch = "pitch";
inline constexpr auto left = "strafeLeft";
inline constexpr auto right = "strafeRight";
inline constexpr auto boost = "boost";
inline constexpr auto rescue = "rescue";
} // namespace control

namespace fault {
inline constexpr auto wall = "wall";
inline constexpr auto lost = "lost";
inline constexpr auto missed = "missed-checkpoint";
inline constexpr auto result = "race-result";
} // namespace fault

enum class Hull { Dart, Twin, Wedge };

struct CraftType final : ObjectType {
    CraftType()
        : ObjectType({"craft",
                      Tr::tr("Craft"),
                      Tr::tr("A kind of hovercraft. The computer’s pilots fly each kind in turn."),
                      Tr::tr("Racing"),
                      raceFile,
                      {},
                      "craft"})
    {}

    Field<Hull> hull =
        choice<Hull>({.key = "hull",
                      .label = Tr::tr("Hull"),
                      .help = Tr::tr("What it looks like."),
                      .choices = {{"dart", Tr::tr("Dart")}, {"twin", Tr::tr("Twin")}, {"wedge", Tr::tr("Wedge")}}});
    Field<QString> colour = text({.key = "colour",
                                  .label = Tr::tr("Colour"),
                                  .help = Tr::tr("When the first player flies it."),
                                  .fallback = "#f2b322",
                                  .isColour = true});
    Field<double> topSpeed = figure("top_speed_kmh", Tr::tr("Top speed"), Tr::tr("On a straight, without a boost."),
                                    Unit::KmPerHour, {100, 2000}, 1080.0);
    Field<double> acceleration =
        figure("acceleration", Tr::tr("Acceleration"), Tr::tr("From a standstill. It fades towards the top speed."),
               Unit::Acceleration, {5, 300}, 70.0);
    Field<double> deceleration =
        figure("deceleration", Tr::tr("Deceleration"), Tr::tr("With no thrust."), Unit::Acceleration, {1, 300}, 45.0);
    Field<double> weight =
        figure("weight_t", Tr::tr("Weight"), Tr::tr("A heavy craft turns slowly, slides less, and wins collisions."),
               Unit::Tonne, {0.3, 10}, 1.3);
    Field<double> handling =
        figure("handling_percent", Tr::tr("Handling"), Tr::tr("How fast it turns."), Unit::Percent, {10, 300}, 100.0);
    Field<double> grip =
        figure("grip_percent", Tr::tr("Grip"), Tr::tr("How hard it can be steered before it oversteers."),
               Unit::Percent, {10, 300}, 100.0);
    Field<double> hover =
        figure("hover_height", Tr::tr("Hover height"), Tr::tr("Over the road."), Unit::Metre, {0.3, 2.5}, 1.2);
    Field<double> boost = figure("boost_percent", Tr::tr("Boost"),
                                 Tr::tr("How much a boost adds to its top speed. It doubles its acceleration."),
                                 Unit::Percent, {0, 100}, 25.0);
    Field<double> boostTime = figure("boost_time", Tr::tr("Boost lasts"),
                                     Tr::tr("It cannot be started again meanwhile."), Unit::Second, {0.2, 10}, 2.0);
    Field<double> boostCost = figure("boost_cost_percent", Tr::tr("Boost costs"),
                                     Tr::tr("Of its energy, which is also its health."), Unit::Percent, {0, 90}, 14.0);

private:
    Field<double> figure(const char* key, const QString& label, const QString& help, Unit unit, Range range,
                         double usual)
    {
        return number({.key = key,
                       .label = label,
                       .help = help,
                       .unit = unit,
                       .range = range,
                       .fallback = usual,
                       .step = range.high > 50.0 ? 1.0 : 0.1});
    }
};

enum class RaceMode { Race, TimeTrial, Practice, Cup };
enum class Skill { Novice, Fair, Expert, Mixed };

struct RoundType final : ObjectType {
    RoundType()
        : ObjectType({.key = "cup_round", .label = Tr::tr("Circuit"), .help = Tr::tr("One more circuit of a cup.")})
    {}

    Field<QString> circuit = reference({.key = "circuit",
                                        .label = Tr::tr("Circuit"),
                                        .help = Tr::tr("Where this round is raced."),
                                        .target = "circuit",
                                        .isOwner = true});
};

/// What a student takes part in. To an exercise, it is their vehicle.
struct RaceType final : ObjectType, Performer {
    RaceType();

    [[nodiscard]] bool isVehicle(const Object& /*object*/) const override { return true; }
    [[nodiscard]] bool isMarked(const Object& race) const override { return race.get(isStudents); }
    [[nodiscard]] bool hasField(const Object& race) const
    {
        return race.get(mode) == RaceMode::Race || race.get(mode) == RaceMode::Cup;
    }

    RoundType round;
    Field<QString> circuit = reference({.key = "circuit",
                                        .label = Tr::tr("Circuit"),
                                        .help = Tr::tr("Where it is held, or a cup begins."),
                                        .target = "circuit",
                                        .isOwner = true});
    Field<RaceMode> mode = choice<RaceMode>(
        {.key = "mode",
         .label = Tr::tr("Mode"),
         .help =
             Tr::tr("A time trial’s ghost is an expert at first, and then the best lap so far. Practice never ends."),
         .choices = {{"race", Tr::tr("Race")},
                     {"time-trial", Tr::tr("Time trial")},
                     {"practice", Tr::tr("Practice")},
                     {"cup", Tr::tr("Cup")}}});
    Field<Objects> rounds =
        records({.key = "then",
                 .label = Tr::tr("And then"),
                 .help = Tr::tr("The cup’s other circuits. The most points over all of them win."),
                 .isTable = true,
                 .element = &round,
                 .appliesTo = [this](const Object& race) { return race.get(mode) == RaceMode::Cup; }});
    std::function<bool(const Object&)> ends = [this](const Object& race) {
        return race.get(mode) != RaceMode::Practice;
    };
    std::function<bool(const Object&)> isContest = [this](const Object& race) { return hasField(race); };
    Field<int> laps = integer({.key = "laps",
                               .label = Tr::tr("Laps"),
                               .help = Tr::tr("Of each circuit."),
                               .range = {1, 99},
                               .fallback = 3.0,
                               .appliesTo = ends});
    Field<QString> craft = reference({.key = "craft",
                                      .label = Tr::tr("Craft"),
                                      .help = Tr::tr("What the players fly."),
                                      .target = "craft",
                                      .unsetLabel = Tr::tr("The scenario’s first")});
    Field<int> players = integer({.key = "players",
                                  .label = Tr::tr("Players"),
                                  .help = Tr::tr("More than one split the screen. The first is the one who is marked."),
                                  .range = {1, mostPlayers},
                                  .fallback = 1.0});
    Field<int> field = integer({.key = "field",
                                .label = Tr::tr("Starters"),
                                .help = Tr::tr("Players and rivals together. The players start last."),
                                .range = {1, mostCraft},
                                .fallback = 12.0,
                                .appliesTo = isContest});
    Field<Skill> skill = choice<Skill>({.key = "skill",
                                        .label = Tr::tr("Rivals"),
                                        .help = Tr::tr("How well the computer’s pilots fly."),
                                        .fallback = "mixed",
                                        .choices = {{"novice", Tr::tr("Novices")},
                                                    {"fair", Tr::tr("Fair")},
                                                    {"expert", Tr::tr("Experts")},
                                                    {"mixed", Tr::tr("Mixed")}},
                                        .appliesTo = isContest});
    Field<std::optional<double>> place =
        optionalNumber({.key = "pass_place",
                        .label = Tr::tr("Place to pass"),
                        .help = Tr::tr("A worse one fails. In a cup it is the place on points."),
                        .range = {1, mostCraft},
                        .step = 1.0,
                        .unsetLabel = Tr::tr("Any"),
                        .appliesTo = isContest});
    Field<std::optional<double>> time =
        optionalNumber({.key = "pass_time",
                        .label = Tr::tr("Time to pass"),
                        .help = Tr::tr("A longer one, for all the laps together, fails."),
                        .unit = Unit::Second,
                        .range = {1, 1e5},
                        .step = 1.0,
                        .unsetLabel = Tr::tr("Any"),
                        .appliesTo = ends});
    Field<bool> isStudents =
        flag({.key = "student",
              .label = Tr::tr("Play runs this one"),
              .help = Tr::tr("Unless the exercise that is chosen in the Exercises panel names another vehicle."),
              .isSingular = true});
};

struct Types {
    CircuitPointType point;
    CircuitType circuit{point};
    RaceType race;
    CraftType craft;
    GateType grid{
        "starting_grid", Tr::tr("Starting grid"),
        Tr::tr("The start and finish line, with the grid behind it. Without one, it is at the circuit’s first point."),
        "race"};
    GateType checkpoint{"checkpoint", Tr::tr("Checkpoint"),
                        Tr::tr("A lap counts only after each of these, in order. A circuit with none gets its own."),
                        "checkpoint"};
    PatchType pad{"boost_pad", Tr::tr("Boost pad"), Tr::tr("Gives a short boost for nothing."), "boost", 25.0};
    PatchType strip{"recharge_strip", Tr::tr("Recharge strip"), Tr::tr("Gives energy to craft that are over it."),
                    "recharge", 300.0};
    JumpType jump;
    CrestType crest;

    [[nodiscard]] QList<const ObjectType*> all() const
    {
        return {&circuit, &race, &craft, &grid, &checkpoint, &pad, &strip, &jump, &crest};
    }
};

[[nodiscard]] const Types& types();

/// An all-rounder, a light and nimble one, and a heavy and fast one. They are in no document.
[[nodiscard]] Objects shippedCraft();
/// The document's own, by name, or else those.
[[nodiscard]] Objects craftIn(const Document& document);

} // namespace ww::race
