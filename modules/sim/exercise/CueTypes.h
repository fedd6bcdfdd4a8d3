#pragma once

#include "document/CoreTypes.h"
#include "sim/Abilities.h"

namespace ww {

inline constexpr auto exerciseFile = "exercises.toml";
/// The longest that any run lasts, in seconds.
inline constexpr double longestRun = 4 * 3600.0;

/// The rules that every exercise can have, whatever is driven.
namespace rule {
inline constexpr auto timeLimit = "time-limit";
inline constexpr auto reaction = "reaction";
inline constexpr auto wrongAnswer = "wrong-answer";
inline constexpr auto own = "own"; ///< Of a fault that a trigger counts, with its own points.
} // namespace rule

/// Those of the document's vehicles, and then the ones above.
[[nodiscard]] QList<Rule> rulesIn(const Document& document);

/// "This value of that object is above so much."
struct Comparison {
    static constexpr auto above = "above";
    static constexpr auto below = "below";
    static constexpr auto equal = "exactly";
    static constexpr auto negation = "not-"; ///< Before the key of a state.

    Field<QString> object;
    Field<QString> value;
    Field<QString> test;
    Field<double> amount;

    [[nodiscard]] std::optional<Quantity> quantityOf(const Document& document, const Object& holder) const;
};

/// Declares what several of the exercises' types have.
struct LessonType : ObjectType {
    using ObjectType::ObjectType;

protected:
    using Applies = std::function<bool(const Object&)>;

    Comparison comparison(const Applies& appliesTo);
    Field<QString> ruleChoice(Property property);
    Field<QString> handlingChoice(Property property);

    template <typename Enum>
    static Applies whenIs(Field<Enum> field, std::initializer_list<Enum> wanted)
    {
        return [field, all = QList<Enum>(wanted)](const Object& object) { return all.contains(object.get(field)); };
    }
};

/// What belongs to one exercise, and goes with it.
struct PartType : LessonType {
    using LessonType::LessonType;

    Field<QString> exercise = reference({.key = "exercise",
                                         .label = Tr::tr("Exercise"),
                                         .help = Tr::tr("The exercise that it belongs to."),
                                         .target = "exercise",
                                         .isOwner = true});
};

struct ConditionType final : LessonType {
    ConditionType()
        : LessonType({.key = "condition", .label = Tr::tr("Condition"), .help = Tr::tr("Something that has to be so.")})
    {}

    Comparison compared = comparison({});
};

enum class Effect { Message, Order, Question, Weather, Variable, Penalty, Pass, Fail, Nothing };

struct StepType final : LessonType {
    StepType()
        : LessonType({.key = "action", .label = Tr::tr("Action"), .help = Tr::tr("Something that an exercise does.")})
    {}

    Field<Effect> effect = choice<Effect>({.key = "do",
                                           .label = Tr::tr("Do"),
                                           .help = Tr::tr("What kind of thing happens."),
                                           .choices = {{"message", Tr::tr("Show a message")},
                                                       {"order", Tr::tr("Make something act, stop or fail")},
                                                       {"question", Tr::tr("Ask a question")},
                                                       {"weather", Tr::tr("Change the weather")},
                                                       {"set", Tr::tr("Set a variable")},
                                                       {"penalty", Tr::tr("Mark the student down")},
                                                       {"pass", Tr::tr("End: passed, if the score allows")},
                                                       {"fail", Tr::tr("End: failed")},
                                                       {"nothing", Tr::tr("Nothing")}},
                                           .isSpelledOut = true});
    Field<QString> words =
        text({.key = "text",
              .label = Tr::tr("Text"),
              .help = Tr::tr("What the student reads."),
              .unsetLabel = Tr::tr("What the student reads"),
              .appliesTo =
                  whenIs(effect, {Effect::Message, Effect::Question, Effect::Penalty, Effect::Pass, Effect::Fail})});
    Field<QString> answers = text({.key = "answers",
                                   .label = Tr::tr("Answers"),
                                   .help = Tr::tr("Up to four, one on each line."),
                                   .isLong = true,
                                   .unsetLabel = Tr::tr("The answers, one on each line"),
                                   .appliesTo = whenIs(effect, {Effect::Question})});
    Field<std::optional<double>> right = optionalNumber({.key = "right",
                                                         .label = Tr::tr("Number of the right line"),
                                                         .help = Tr::tr("Any other answer, or none, is a fault."),
                                                         .range = {1, mostAnswers},
                                                         .step = 1.0,
                                                         .unsetLabel = Tr::tr("Any"),
                                                         .appliesTo = whenIs(effect, {Effect::Question})});
    Field<QString> object =
        reference({.key = "object",
                   .label = Tr::tr("Object"),
                   .help = Tr::tr("What it is done to."),
                   .target = anyType,
                   .unsetLabel = Tr::tr("The student’s vehicle"),
                   .appliesTo = whenIs(effect, {Effect::Order}),
                   .offers = [](const Object& target) {
                       return target.typeAs<Performer>() && !target.typeAs<Performer>()->abilities.deeds.isEmpty();
                   }});
    Field<QString> deed = text({.key = "order",
                                .label = Tr::tr("Order"),
                                .help = Tr::tr("What is done to it."),
                                .appliesTo = whenIs(effect, {Effect::Order}),
                                .options = [this](const Document& document, const Object& step) {
                                    return choicesOf(abilitiesOf(document, step.get(object)).deeds);
                                }});
    Field<Weather> weather = choice<Weather>({.key = "weather",
                                              .label = Tr::tr("Weather"),
                                              .help = Tr::tr("What it becomes."),
                                              .choices = weatherChoices(),
                                              .appliesTo = whenIs(effect, {Effect::Weather})});
    Field<QString> variable = reference({.key = "variable",
                                         .label = Tr::tr("Variable"),
                                         .help = Tr::tr("The one that is set."),
                                         .target = "variable",
                                         .unsetLabel = Tr::tr("Which variable?"),
                                         .appliesTo = whenIs(effect, {Effect::Variable})});
    Field<QString> formula = text({.key = "to",
                                   .label = Tr::tr("To"),
                                   .help = Tr::tr("A number, or a formula such as [Count] + 1."),
                                   .unsetLabel = Tr::tr("A number, or a formula"),
                                   .appliesTo = whenIs(effect, {Effect::Variable})});
    Field<double> points = number({.key = "points",
                                   .label = Tr::tr("Points"),
                                   .help = Tr::tr("What it costs, out of 100."),
                                   .range = {0, 100},
                                   .fallback = 10.0,
                                   .step = 1.0,
                                   .appliesTo = whenIs(effect, {Effect::Penalty})});

    static constexpr int mostAnswers = 4;
    [[nodiscard]] QStringList answersOf(const Object& step) const;
};

enum class Moment { Time, Place, Zone, Value, Control, Event, Fault, Finish, Formula };

/// What waits for a moment and some conditions: a trigger or an objective.
struct CueType : PartType, Performer {
    static constexpr auto family = "cue";

    CueType(TypeInfo info, Abilities own, const ConditionType& conditionType, const QString& usualMoment)
        : PartType(std::move(info))
        , Performer(std::move(own))
        , condition(conditionType)
        , when(choice<Moment>({.key = "when",
                               .label = Tr::tr("When"),
                               .help = Tr::tr("What it waits for."),
                               .fallback = usualMoment,
                               .choices = {{"time", Tr::tr("A time has passed")},
                                           {"place", Tr::tr("A place is reached")},
                                           {"zone", Tr::tr("A zone is entered")},
                                           {"value", Tr::tr("A value crosses a limit")},
                                           {"control", Tr::tr("A control is worked")},
                                           {"event", Tr::tr("Another event happens")},
                                           {"fault", Tr::tr("A fault is made")},
                                           {"finish", Tr::tr("The journey is over")},
                                           {"formula", Tr::tr("A formula becomes true")}},
                               .startsSection = true}))
    {}

    const ConditionType& condition;
    Field<Moment> when;
    Field<double> time = number({.key = "time",
                                 .label = Tr::tr("Time"),
                                 .help = Tr::tr("Since the start. Type “4:30” for minutes and seconds."),
                                 .unit = Unit::Second,
                                 .range = {0, longestRun},
                                 .fallback = 10.0,
                                 .step = 1.0,
                                 .appliesTo = whenIs(when, {Moment::Time})});
    Field<QString> place = reference({.key = "place",
                                      .label = Tr::tr("Place"),
                                      .help = Tr::tr("Anything that stands somewhere."),
                                      .target = anyType,
                                      .unsetLabel = Tr::tr("Which place?"),
                                      .appliesTo = whenIs(when, {Moment::Place}),
                                      .offers = isPlace});
    Field<double> within = number({.key = "within",
                                   .label = Tr::tr("Within"),
                                   .help = Tr::tr("How near the vehicle’s leading end has to come, as the crow flies."),
                                   .unit = Unit::Metre,
                                   .range = {1, 20'000},
                                   .fallback = 25.0,
                                   .step = 5.0,
                                   .appliesTo = whenIs(when, {Moment::Place})});
    Field<QString> zone = reference({.key = "zone",
                                     .label = Tr::tr("Zone"),
                                     .help = Tr::tr("Draw one with the Zone tool."),
                                     .target = "zone",
                                     .unsetLabel = Tr::tr("Which zone?"),
                                     .appliesTo = whenIs(when, {Moment::Zone})});
    Field<QString> mover = reference({.key = "by",
                                      .label = Tr::tr("By"),
                                      .help = Tr::tr("The vehicle that has to get there."),
                                      .target = anyType,
                                      .unsetLabel = Tr::tr("The student"),
                                      .appliesTo = whenIs(when, {Moment::Place, Moment::Zone}),
                                      .offers = ww::isVehicle});
    Comparison compared = comparison(whenIs(when, {Moment::Value}));
    Field<QString> handling = handlingChoice(
        {.help = Tr::tr("What the student presses, or moves further."), .appliesTo = whenIs(when, {Moment::Control})});
    Field<QString> after = reference({.key = "event",
                                      .label = Tr::tr("Event"),
                                      .help = Tr::tr("A trigger that fires, or an objective that is met."),
                                      .target = family,
                                      .unsetLabel = Tr::tr("Which event?"),
                                      .appliesTo = whenIs(when, {Moment::Event})});
    Field<QString> fault = ruleChoice({.key = "fault",
                                       .label = Tr::tr("Fault"),
                                       .help = Tr::tr("The rule that the student breaks."),
                                       .unsetLabel = Tr::tr("Any fault"),
                                       .appliesTo = whenIs(when, {Moment::Fault})});
    Field<QString> formula = text({.key = "formula",
                                   .label = Tr::tr("Formula"),
                                   .help = formulaHelp(),
                                   .unsetLabel = "speed > 40 km/h",
                                   .appliesTo = whenIs(when, {Moment::Formula})});
    Field<Objects> conditions = records({.key = "if",
                                         .label = Tr::tr("If"),
                                         .help = Tr::tr("All of these have to be so at that moment."),
                                         .isTable = true,
                                         .element = &condition,
                                         .startsSection = true});
    Field<QString> guard = text(
        {.key = "if_formula", .label = Tr::tr("And formula"), .help = formulaHelp(), .unsetLabel = Tr::tr("Optional")});

    [[nodiscard]] static bool isPlace(const Object& object);

private:
    [[nodiscard]] static QString formulaHelp();
};

struct TriggerType final : CueType {
    static constexpr auto armControl = "active";
    /// An instructor's: it fires at once, whatever it waits for.
    static constexpr auto fireControl = "fire";
    /// So that one which fires itself cannot fill a recording.
    static constexpr int mostFirings = 1000;

    TriggerType(const ConditionType& conditionType, const StepType& stepType);

    const StepType& step;
    Field<Objects> steps = records({.key = "then",
                                    .label = Tr::tr("Then"),
                                    .help = Tr::tr("What happens, in this order."),
                                    .isTable = true,
                                    .element = &step,
                                    .startsSection = true});
    Field<double> delay = number({.key = "delay",
                                  .label = Tr::tr("After a delay"),
                                  .help = Tr::tr("How long it waits before it acts."),
                                  .unit = Unit::Second,
                                  .range = {0, longestRun},
                                  .fallback = 0.0,
                                  .step = 1.0});
    Field<double> spread = number({.key = "random_delay",
                                   .label = Tr::tr("Random delay"),
                                   .help = Tr::tr("It waits up to this much longer, differently in each run."),
                                   .unit = Unit::Second,
                                   .range = {0, longestRun},
                                   .fallback = 0.0,
                                   .step = 1.0});
    Field<bool> picksOne = flag({.key = "pick_one",
                                 .label = Tr::tr("One by chance"),
                                 .help = Tr::tr("Only one of the actions happens, drawn anew in each run."),
                                 .appliesTo = [this](const Object& trigger) { return trigger.get(steps).size() > 1; }});
    Field<bool> repeats =
        flag({.key = "repeats",
              .label = Tr::tr("Every time"),
              .help = Tr::tr("It fires up to %1 times. Without this, it fires once.").arg(mostFirings)});
    Field<bool> isArmed = flag({.key = "active",
                                .label = Tr::tr("On at the start"),
                                .help = Tr::tr("One that is off waits for another trigger to switch it on."),
                                .fallback = true});
};

struct ObjectiveType final : CueType {
    explicit ObjectiveType(const ConditionType& conditionType);

    Field<bool> isRequired = flag({.key = "required",
                                   .label = Tr::tr("Required"),
                                   .help = Tr::tr("Nobody passes without it."),
                                   .fallback = true,
                                   .startsSection = true});
    Field<double> points = number({.key = "points",
                                   .label = Tr::tr("Points"),
                                   .help = Tr::tr("What missing it costs, out of 100."),
                                   .range = {0, 100},
                                   .fallback = 20.0,
                                   .step = 1.0});
};

} // namespace ww
