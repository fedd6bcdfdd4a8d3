#include "sim/exercise/CueTypes.h"

#include "path/PathTypes.h"

namespace ww {
namespace {

QList<Choice> testsOf(const Quantity& quantity)
{
    if (quantity.states.isEmpty())
        return {{Comparison::above, Tr::tr("is above")},
                {Comparison::below, Tr::tr("is below")},
                {Comparison::equal, Tr::tr("is exactly")}};
    QList<Choice> tests;
    for (const Choice& state : quantity.states)
        tests << Choice{state.key, Tr::tr("is %1").arg(state.label)};
    for (const Choice& state : quantity.states.size() > 2 ? quantity.states : QList<Choice>())
        tests << Choice{Comparison::negation + state.key, Tr::tr("is not %1").arg(state.label)};
    return tests;
}

} // namespace

QList<Rule> rulesIn(const Document& document)
{
    return abilitiesOf(document, {}).rules
           + QList<Rule>{{rule::wrongAnswer, Tr::tr("A wrong answer")},
                         {.key = rule::reaction,
                          .label = Tr::tr("Reaction time"),
                          .points = 20.0,
                          .limit = 3.0,
                          .unit = Unit::Second},
                         {.key = rule::timeLimit,
                          .label = Tr::tr("Time limit"),
                          .points = 100.0,
                          .isFatal = true,
                          .limit = 1800.0,
                          .unit = Unit::Second}};
}

std::optional<Quantity> Comparison::quantityOf(const Document& document, const Object& holder) const
{
    return withKey(abilitiesOf(document, holder.get(object)).quantities, holder.get(value), &Quantity::key);
}

Comparison LessonType::comparison(const Applies& appliesTo)
{
    const int first = static_cast<int>(properties().size());
    const Comparison fields{{first}, {first + 1}, {first + 2}, {first + 3}};
    reference({.key = "object",
               .label = Tr::tr("Of"),
               .help = Tr::tr("Whose value it is."),
               .target = anyType,
               .unsetLabel = Tr::tr("The student’s vehicle"),
               .appliesTo = appliesTo,
               .offers = [](const Object& target) { return target.typeAs<Performer>() != nullptr; }});
    text({.key = "value",
          .label = Tr::tr("Value"),
          .help = Tr::tr("What is looked at."),
          .appliesTo = appliesTo,
          .options = [fields](const Document& document, const Object& holder) {
              QList<Choice> choices;
              for (const Quantity& quantity : abilitiesOf(document, holder.get(fields.object)).quantities)
                  choices << Choice{quantity.key(), quantity.label};
              return choices;
          }});
    text({.key = "is",
          .label = Tr::tr("Test"),
          .help = Tr::tr("What has to be true of it."),
          .appliesTo = appliesTo,
          .options = [fields](const Document& document, const Object& holder) {
              return testsOf(fields.quantityOf(document, holder).value_or(Quantity()));
          }});
    number({.key = "limit",
            .label = Tr::tr("Limit"),
            .help = Tr::tr("What it is compared with."),
            .fallback = 0.0,
            .step = 1.0,
            .appliesTo = appliesTo,
            .unitIn = [fields](const Document& document, const Object& holder) {
                const Quantity quantity = fields.quantityOf(document, holder).value_or(Quantity());
                return quantity.states.isEmpty() ? std::optional(quantity.unit) : std::nullopt;
            }});
    return fields;
}

Field<QString> LessonType::ruleChoice(Property property)
{
    property.options = [](const Document& document, const Object& /*holder*/) { return choicesOf(rulesIn(document)); };
    return text(std::move(property));
}

Field<QString> LessonType::handlingChoice(Property property)
{
    property.key = "control";
    property.label = Tr::tr("Control");
    property.options = [](const Document& document, const Object& /*holder*/) {
        return choicesOf(abilitiesOf(document, {}).handlings);
    };
    return text(std::move(property));
}

QStringList StepType::answersOf(const Object& step) const
{
    QStringList lines = step.get(answers).split('\n');
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return line.trimmed(); });
    lines.removeAll(QString());
    return lines;
}

bool CueType::isPlace(const Object& object)
{
    return object.typeAs<LocatedType>() || object.typeAs<AnchoredType>();
}

QString CueType::formulaHelp()
{
    return Tr::tr(
        "Such as speed > 40 km/h and [Count] < 3. It can use the student’s values, time, score, a [Variable], and [Any object].value.");
}

TriggerType::TriggerType(const ConditionType& conditionType, const StepType& stepType)
    : CueType(
          {"trigger", Tr::tr("Trigger"), Tr::tr("When something happens, and if some things are so, then it acts."),
           Tr::tr("Triggers"), exerciseFile, family, "trigger"},
          {.quantities =
               {{"fired", Tr::tr("State"), Unit::None, {{"waiting", Tr::tr("waiting")}, {"fired", Tr::tr("fired")}}},
                {"count", Tr::tr("Times fired")},
                {"answer", Tr::tr("Number of the answer")}},
           .deeds = {{"on", Tr::tr("Switch on"), armControl}, {"off", Tr::tr("Switch off"), armControl, 0.0}}},
          conditionType, "time")
    , step(stepType)
{}

ObjectiveType::ObjectiveType(const ConditionType& conditionType)
    : CueType(
          {"objective", Tr::tr("Objective"),
           Tr::tr(
               "Something that the student is to do. Its name is what they read. The exercise ends when all are met."),
           Tr::tr("Objectives"), exerciseFile, family, "objective"},
          {.quantities = {{"fired", Tr::tr("State"), Unit::None, {{"open", Tr::tr("open")}, {"met", Tr::tr("met")}}}}},
          conditionType, "finish")
{}

} // namespace ww
