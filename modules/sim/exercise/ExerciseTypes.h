#pragma once

#include "sim/exercise/CueTypes.h"

namespace ww {

/// A circle on the map, or a strip with round ends that lies along its heading.
struct ZoneType final : PlacedType {
    ZoneType()
        : PlacedType(
              {"zone",
               Tr::tr("Zone"),
               Tr::tr(
                   "An area that a trigger or an objective can wait for a vehicle to enter. Students do not see it."),
               Tr::tr("Zones"),
               exerciseFile,
               {},
               "zone"})
    {}

    Field<double> radius = number({.key = "radius",
                                   .label = Tr::tr("Radius"),
                                   .help = Tr::tr("How far it reaches from its middle line."),
                                   .unit = Unit::Metre,
                                   .range = {1, 50'000},
                                   .fallback = 60.0,
                                   .step = 1.0});
    Field<double> length = number({.key = "length",
                                   .label = Tr::tr("Length"),
                                   .help = Tr::tr("Draws the circle out into a strip, along its heading."),
                                   .unit = Unit::Metre,
                                   .range = {0, 100'000},
                                   .fallback = 0.0,
                                   .step = 5.0});
};

struct VariableType final : ObjectType, Performer {
    VariableType()
        : ObjectType({"variable",
                      Tr::tr("Variable"),
                      Tr::tr("A number that triggers can set and test."),
                      Tr::tr("Variables"),
                      exerciseFile,
                      {},
                      "variable"})
        , Performer({.quantities = {{"value", Tr::tr("Value")}}})
    {}

    Field<double> start = number({.key = "start",
                                  .label = Tr::tr("Starts at"),
                                  .help = Tr::tr("Its value when an exercise begins."),
                                  .fallback = 0.0,
                                  .step = 1.0});
};

struct RuleType final : LessonType {
    RuleType() : LessonType({.key = "rule", .label = Tr::tr("Rule"), .help = Tr::tr("What one kind of fault costs.")})
    {}

    Field<QString> kind = ruleChoice({.key = "rule", .label = Tr::tr("Rule"), .help = Tr::tr("The kind of fault.")});
    Field<QString> after = reference({.key = "event",
                                      .label = Tr::tr("Event"),
                                      .help = Tr::tr("What the student has to react to."),
                                      .target = CueType::family,
                                      .unsetLabel = Tr::tr("To which event?"),
                                      .appliesTo = ifReaction()});
    Field<QString> handling =
        handlingChoice({.help = Tr::tr("What the student has to work."), .appliesTo = ifReaction()});
    Field<std::optional<double>> limit =
        optionalNumber({.key = "limit",
                        .label = Tr::tr("Limit"),
                        .help = Tr::tr("More than this is a fault. For a time, type “4:30” for minutes and seconds."),
                        .range = {0, 1e6},
                        .unsetLabel = Tr::tr("As usual"),
                        .unitIn = [this](const Document& document, const Object& entry) {
                            const Rule known = withKey(rulesIn(document), entry.get(kind)).value_or(Rule());
                            return known.limit > 0.0 ? std::optional(known.unit) : std::nullopt;
                        }});
    Field<double> points = number({.key = "points",
                                   .label = Tr::tr("Points"),
                                   .help = Tr::tr("Its weight: what each such fault costs, out of 100."),
                                   .range = {0, 100},
                                   .fallback = 10.0,
                                   .step = 1.0});
    Field<bool> isFatal = flag(
        {.key = "fails", .label = Tr::tr("Fails"), .help = Tr::tr("One such fault ends the exercise, as failed.")});

    /// The one rule that an exercise does not start with, and may need several of.
    [[nodiscard]] Object nextRecord(Object copy) const override
    {
        return Object(*this, copy.id()).set(kind, rule::reaction);
    }
    /// Gives it the weight and the limit that its kind usually has.
    [[nodiscard]] Object afterChoice(const Document& document, Object entry, const Property& chosen) const override;

private:
    Applies ifReaction()
    {
        return [this](const Object& entry) { return entry.get(kind) == rule::reaction; };
    }
};

struct AbsenceType final : ObjectType {
    AbsenceType()
        : ObjectType({.key = "absence", .label = Tr::tr("Vehicle"), .help = Tr::tr("A vehicle that is left out.")})
    {}

    Field<QString> vehicle = reference({.key = "vehicle",
                                        .label = Tr::tr("Vehicle"),
                                        .help = Tr::tr("It is not in this exercise."),
                                        .target = anyType,
                                        .isOwner = true,
                                        .offers = isVehicle});
};

enum class Mode { Practice, Exam };

struct ExerciseType final : ObjectType, Performer {
    ExerciseType(const RuleType& ruleType, const AbsenceType& absenceType)
        : ObjectType({"exercise",
                      Tr::tr("Exercise"),
                      Tr::tr("One lesson in this world, with its own briefing, objectives, triggers and marking."),
                      Tr::tr("Exercises"),
                      exerciseFile,
                      {},
                      "exercise"})
        , Performer({.quantities = {{"time", Tr::tr("Time"), Unit::Second},
                                    {"score", Tr::tr("Score")},
                                    {"faults", Tr::tr("Number of faults")},
                                    {"weather", Tr::tr("Weather"), Unit::None, weatherChoices()}}})
        , entry(ruleType)
        , absence(absenceType)
    {}

    const RuleType& entry;
    const AbsenceType& absence;
    Field<int> order = integer({.key = "number",
                                .label = Tr::tr("Number"),
                                .help = Tr::tr("Exercises are listed by this."),
                                .range = {1, 999},
                                .fallback = 1.0});
    Field<QString> briefing =
        text({.key = "briefing",
              .label = Tr::tr("Briefing"),
              .help = Tr::tr(
                  "What the student reads first. The objectives, the timetable and the route sheet are added to it."),
              .isLong = true,
              .isCosmetic = true,
              .unsetLabel = Tr::tr("The scenario’s description")});
    Field<Mode> mode = choice<Mode>(
        {.key = "mode",
         .label = Tr::tr("Mode"),
         .help = Tr::tr("An exam hides the aids, and allows no pause, restart, automatic driver or taking over."),
         .choices = {{"practice", Tr::tr("Practice")}, {"exam", Tr::tr("Exam")}}});
    Field<QString> vehicle = reference({.key = "vehicle",
                                        .label = Tr::tr("Student drives"),
                                        .help = Tr::tr("Automatic drivers drive the others."),
                                        .target = anyType,
                                        .unsetLabel = Tr::tr("The usual vehicle"),
                                        .offers = ww::isVehicle});
    Field<QString> start =
        reference({.key = "start",
                   .label = Tr::tr("Starts at"),
                   .help = Tr::tr("The automatic driver brings the vehicle here unseen, and the student takes over."),
                   .target = anyType,
                   .unsetLabel = Tr::tr("The beginning"),
                   .offers = CueType::isPlace});
    Field<Objects> absent = records({.key = "without",
                                     .label = Tr::tr("Vehicles left out"),
                                     .help = Tr::tr("Those that belong to other exercises."),
                                     .isTable = true,
                                     .element = &absence});
    Field<double> passMark = number(
        {.key = "pass_mark",
         .label = Tr::tr("Pass mark"),
         .help = Tr::tr(
             "The least score that passes. A student starts with 100, and loses points for faults and missed objectives."),
         .range = {0, 100},
         .fallback = 70.0,
         .step = 1.0,
         .startsSection = true});
    Field<Objects> rules = records({.key = "rules",
                                    .label = Tr::tr("Rules"),
                                    .help = Tr::tr("What each kind of fault costs. An accident always fails."),
                                    .isTable = true,
                                    .element = &entry});
};

struct VariationType final : PartType {
    explicit VariationType(const StepType& stepType)
        : PartType({"variation",
                    Tr::tr("Variation"),
                    Tr::tr("Makes runs differ: one of its actions is drawn when the exercise begins."),
                    Tr::tr("Variations"),
                    exerciseFile,
                    {},
                    "seed"})
        , step(stepType)
    {}

    const StepType& step;
    Field<Objects> steps = records({.key = "one_of",
                                    .label = Tr::tr("One of"),
                                    .help = Tr::tr("Each is equally likely. The run’s seed decides."),
                                    .isTable = true,
                                    .element = &step,
                                    .startsSection = true});
};

enum class Claim { NoFault, Fault, Happens, NeverHappens, ScoreAtLeast, ScoreAtMost, Formula };

struct ClaimType final : LessonType {
    ClaimType()
        : LessonType({.key = "expectation",
                      .label = Tr::tr("Expectation"),
                      .help = Tr::tr("Something that must be true of a test’s run.")})
    {}

    Field<Claim> claim = choice<Claim>({.key = "that",
                                        .label = Tr::tr("That"),
                                        .help = Tr::tr("What must be true."),
                                        .choices = {{"no-fault", Tr::tr("This fault is not made")},
                                                    {"fault", Tr::tr("This fault is made")},
                                                    {"happens", Tr::tr("This event happens")},
                                                    {"never", Tr::tr("This event never happens")},
                                                    {"score-at-least", Tr::tr("The score is at least")},
                                                    {"score-at-most", Tr::tr("The score is at most")},
                                                    {"formula", Tr::tr("A formula is true at the end")}},
                                        .isSpelledOut = true});
    Field<QString> fault = ruleChoice({.key = "rule",
                                       .label = Tr::tr("Fault"),
                                       .help = Tr::tr("The rule that is broken."),
                                       .unsetLabel = Tr::tr("Any fault"),
                                       .appliesTo = whenIs(claim, {Claim::NoFault, Claim::Fault})});
    Field<QString> event = reference({.key = "event",
                                      .label = Tr::tr("Event"),
                                      .help = Tr::tr("A trigger that fires, or an objective that is met."),
                                      .target = CueType::family,
                                      .unsetLabel = Tr::tr("Which event?"),
                                      .appliesTo = whenIs(claim, {Claim::Happens, Claim::NeverHappens})});
    Field<std::optional<double>> deadline =
        optionalNumber({.key = "by",
                        .label = Tr::tr("By", "deadline"),
                        .help = Tr::tr("It must happen no later than this."),
                        .unit = Unit::Second,
                        .range = {0, longestRun},
                        .step = 5.0,
                        .unsetLabel = Tr::tr("The end"),
                        .appliesTo = whenIs(claim, {Claim::Fault, Claim::Happens})});
    Field<double> score = number({.key = "score",
                                  .label = Tr::tr("Score"),
                                  .help = Tr::tr("Out of 100."),
                                  .range = {0, 100},
                                  .fallback = 100.0,
                                  .step = 1.0,
                                  .appliesTo = whenIs(claim, {Claim::ScoreAtLeast, Claim::ScoreAtMost})});
    Field<QString> formula = text({.key = "formula",
                                   .label = Tr::tr("Formula"),
                                   .help = Tr::tr("Such as distance > 4 km."),
                                   .unsetLabel = "distance > 4 km",
                                   .appliesTo = whenIs(claim, {Claim::Formula})});
};

/// The first four are in the order of DriverStyle.
enum class Tester { Careful, Idle, Speeding, IgnoresSignals, Recorded };
enum class Expected { Passed, Failed, Anything };

struct TestType final : PartType {
    static constexpr int mostSeeds = 1'000'000'000;

    explicit TestType(const ClaimType& claimType)
        : PartType({"test",
                    Tr::tr("Test"),
                    Tr::tr("Proves that an exercise works: a driver, a seed, and what must happen."),
                    Tr::tr("Tests"),
                    "tests.toml",
                    {},
                    "test"})
        , claim(claimType)
    {}

    const ClaimType& claim;
    Field<Tester> driver = choice<Tester>({.key = "driver",
                                           .label = Tr::tr("Driver"),
                                           .help = Tr::tr("Who takes the student’s seat."),
                                           .choices = {{"auto", Tr::tr("Careful")},
                                                       {"idle", Tr::tr("Idle")},
                                                       {"speeding", Tr::tr("Speeding")},
                                                       {"ignore-signals", Tr::tr("Ignores signals")},
                                                       {"recorded", Tr::tr("A recorded run")}}});
    Field<QString> script = asset({.key = "run",
                                   .label = Tr::tr("Run"),
                                   .help = Tr::tr("What a person did. “Keep as Test” after a drive makes one."),
                                   .filter = "*.csv",
                                   .appliesTo = whenIs(driver, {Tester::Recorded})});
    Field<int> seed = integer({.key = "seed",
                               .label = Tr::tr("Seed"),
                               .help = Tr::tr("It decides the variations, and all else that is random."),
                               .range = {0, mostSeeds}});
    Field<std::optional<double>> duration =
        optionalNumber({.key = "for",
                        .label = Tr::tr("Runs for"),
                        .help = Tr::tr("It stops after this long, if it has not ended."),
                        .unit = Unit::Second,
                        .range = {0, longestRun},
                        .step = 10.0,
                        .unsetLabel = Tr::tr("To the end")});
    Field<Expected> outcome = choice<Expected>({.key = "outcome",
                                                .label = Tr::tr("The driver must"),
                                                .help = Tr::tr("How the exercise has to end."),
                                                .choices = {{"passed", Tr::tr("Pass")},
                                                            {"failed", Tr::tr("Fail")},
                                                            {"any", Tr::tr("Pass or fail, or not finish")}},
                                                .startsSection = true});
    Field<Objects> claims = records({.key = "expect",
                                     .label = Tr::tr("Further expectations"),
                                     .help = Tr::tr("What else has to happen, or not."),
                                     .isTable = true,
                                     .element = &claim});
};

struct ExerciseTypes {
    ZoneType zone;
    VariableType variable;
    RuleType entry;
    AbsenceType absence;
    ExerciseType exercise{entry, absence};
    ConditionType condition;
    StepType step;
    ObjectiveType objective{condition};
    TriggerType trigger{condition, step};
    VariationType variation{step};
    ClaimType claim;
    TestType test{claim};
};

[[nodiscard]] const ExerciseTypes& exerciseTypes();

/// By their numbers.
[[nodiscard]] Objects exercisesIn(const Document& document);
/// An exercise's objects of one type, by name.
[[nodiscard]] Objects partsOf(const Document& document, const QString& exerciseId, const PartType& type);
/// The exercise that an object is, or belongs to; else the null object.
[[nodiscard]] Object exerciseOf(const Document& document, const Object& object);
/// By its id or its name.
Result<Object> findExercise(const Document& document, const QString& idOrName);

/// Gives a new exercise the next number, the usual rules and one objective.
void furnishExercise(Document& document, const QString& id);

} // namespace ww
