#include "systems/types/AgentRuleType.h"

#include "path/PathTypes.h"
#include "scene/Shelf.h"
#include "systems/models/Creatures.h"
#include "systems/types/Types.h"

namespace ww::systems {
namespace {

QList<Choice> occasions(bool isForPlayers)
{
    QList<Choice> all{{"step", Tr::tr("At every step")},
                      {"near", Tr::tr("When near")},
                      {"and", Tr::tr("…and then")},
                      {"otherwise", Tr::tr("…otherwise")},
                      {"collision", Tr::tr("On a collision")},
                      {"message", Tr::tr("On a message")},
                      {"start", Tr::tr("When the run starts")},
                      {"spawn", Tr::tr("When it is spawned")},
                      {"removal", Tr::tr("When it is removed")}};
    if (!isForPlayers)
        return all;
    return QList<Choice>{{"used", Tr::tr("When it is used")}, {"near", Tr::tr("When used near")}} + all.mid(2, 2);
}

QList<Choice> acts()
{
    return {{"nothing", Tr::tr("Nothing")},
            {"wander", Tr::tr("Wander")},
            {"move", Tr::tr("Move ahead")},
            {"seek", Tr::tr("Seek")},
            {"flee", Tr::tr("Flee")},
            {"flock", Tr::tr("Flock")},
            {"follow", Tr::tr("Follow a path")},
            {"turn", Tr::tr("Turn")},
            {"face", Tr::tr("Face a heading")},
            {"avoid", Tr::tr("Avoid obstacles and edges")},
            {"keep", Tr::tr("Keep on or in")},
            {"jump", Tr::tr("Jump")},
            {"hop", Tr::tr("Go to a neighbouring cell")},
            {"relocate", Tr::tr("Go to any empty cell")},
            {"walk", Tr::tr("Walk on the ground")},
            {"swim", Tr::tr("Swim")},
            {"fly", Tr::tr("Fly at a height")},
            {"add", Tr::tr("Add to an attribute")},
            {"set", Tr::tr("Set an attribute")},
            {"look", Tr::tr("Change its look")},
            {"spawn", Tr::tr("Spawn")},
            {"remove", Tr::tr("Remove itself")},
            {"remove-other", Tr::tr("Remove the other")},
            {"bring", Tr::tr("Bring the other here")},
            {"take", Tr::tr("Take from a stock or field")},
            {"give", Tr::tr("Give to a stock or field")},
            {"assign", Tr::tr("Set a stock, field or slider")},
            {"replace", Tr::tr("Replace a flow’s formula")},
            {"send", Tr::tr("Send a message")},
            {"say", Tr::tr("Tell the player")},
            {"draw", Tr::tr("Choose by chance")},
            {"best", Tr::tr("Choose the best score")},
            {"reward", Tr::tr("Reward its choice")},
            {"behaviour", Tr::tr("A plugin’s behaviour")}};
}

bool isGoal(const Object& object)
{
    return object.typeAs<KindType>() || object.typeAs<FieldType>() || object.typeAs<StockType>()
           || object.typeAs<StockPlaceType>() || object.typeAs<MarkerType>() || object.type().isA("zone");
}

/// A record does not know its owner, so they are those of each kind that has a rule with its id.
QList<Choice> attributesFor(const Document& document, const Object& rule)
{
    const KindType& type = types().kind;
    Objects kinds = document.ofType(type);
    const auto isForeign = [&](const Object& kind) { return indexOfId(kind.get(type.rules), rule.id()) < 0; };
    if (!std::ranges::all_of(kinds, isForeign))
        kinds.removeIf(isForeign);
    QList<Choice> choices;
    for (const Object& kind : std::as_const(kinds)) {
        for (const Object& attribute : kind.get(type.attributes)) {
            if (const QString name = attribute.get(type.attribute.called); !name.isEmpty() && !withKey(choices, name))
                choices << Choice{name, name};
        }
    }
    return choices << Choice{"speed", Tr::tr("speed")} << Choice{"size", Tr::tr("size")};
}

} // namespace

AgentRuleType::AgentRuleType(bool isForPlayers)
    : ObjectType({.key = isForPlayers ? "player_rule" : "agent_rule",
                  .label = Tr::tr("Rule"),
                  .help = Tr::tr("When something happens, and if something is so, then it acts.")})
{
    declareOccasion(isForPlayers);
    declareTargets();
    declareAmounts();
    declareFlocking();
}

Property AgentRuleType::onlyFor(const QList<Act>& wanted, Property property) const
{
    property.appliesTo = [this, wanted](const Object& rule) { return wanted.contains(rule.get(act)); };
    return captioned(std::move(property));
}

void AgentRuleType::declareOccasion(bool isForPlayers)
{
    when = choice<When>(
        {.key = "when",
         .label = Tr::tr("When"),
         .help = Tr::tr(
             "“And then” is for those for whom the row above worked. “Otherwise” is for those for whom it did not."),
         .choices = occasions(isForPlayers),
         .isSpelledOut = true});
    with = reference(captioned(
        {.key = "with",
         .label = Tr::tr("Whom"),
         .help = Tr::tr("The nearest of these is “the other”."),
         .target = anyType,
         .unsetLabel = Tr::tr("Choose…"),
         .appliesTo =
             [this](const Object& rule) { return rule.get(when) == When::Near || rule.get(when) == When::Collision; },
         .offers = [](const Object& each) { return isGoal(each) && !each.typeAs<FieldType>(); }}));
    within = text(asFormula({.key = "within",
                             .label = Tr::tr("Within"),
                             .help = Tr::tr("In metres. To a place, it is measured to its edge."),
                             .fallback = "10",
                             .appliesTo = [this](const Object& rule) { return rule.get(when) == When::Near; }}));
    heard = text(captioned({.key = "heard",
                            .label = Tr::tr("Message"),
                            .help = Tr::tr("The words that were sent. Formulas call its number “message”."),
                            .appliesTo = [this](const Object& rule) { return rule.get(when) == When::Message; }}));
    test = text(asFormula({.key = "if",
                           .label = Tr::tr("If"),
                           .help = Tr::tr("Such as energy > 5 and chance(10 %)."),
                           .unsetLabel = Tr::tr("Always")}));
    act = choice<Act>(captioned({.key = "do",
                                 .label = Tr::tr("Then"),
                                 .help = Tr::tr("What it does."),
                                 .fallback = isForPlayers ? "nothing" : "wander",
                                 .choices = acts(),
                                 .isSpelledOut = true}));
}

void AgentRuleType::declareTargets()
{
    using enum Act;
    kind = reference(
        onlyFor({Spawn, Send, Flock}, {.key = "kind",
                                       .label = Tr::tr("Kind"),
                                       .help = Tr::tr("A young one of its own kind inherits its attributes."),
                                       .target = "agent_kind",
                                       .unsetLabel = key() == "agent_rule" ? Tr::tr("Its own") : Tr::tr("Choose…")}));
    goal = reference(
        onlyFor({Seek, Flee, Keep}, {.key = "goal",
                                     .label = Tr::tr("What"),
                                     .help = Tr::tr("The nearest of a kind, a place, or where a field is strongest."),
                                     .target = anyType,
                                     .unsetLabel = Tr::tr("The other"),
                                     .offers = isGoal}));
    path = reference(onlyFor(
        {Follow}, {.key = "path",
                   .label = Tr::tr("Path"),
                   .help = Tr::tr("It goes round and round a trail. At the end of any other line it turns back."),
                   .target = PathType::family,
                   .unsetLabel = Tr::tr("Choose…")}));
    store =
        reference(onlyFor({Take, Give, Assign},
                          {.key = "store",
                           .label = Tr::tr("Which"),
                           .help = Tr::tr("To take from or give to a stock that has a place, it has to be there."),
                           .target = anyType,
                           .unsetLabel = Tr::tr("Choose…"),
                           .offers = [](const Object& each) {
                               return each.typeAs<StockType>() || each.typeAs<FieldType>() || each.typeAs<SliderType>();
                           }}));
    flow = reference(onlyFor({Replace}, {.key = "flow",
                                         .label = Tr::tr("Flow"),
                                         .help = Tr::tr("It keeps the new formula until a rule gives it another."),
                                         .target = "flow",
                                         .unsetLabel = Tr::tr("Choose…")}));
    behaviour = reference(onlyFor({Behave}, {.key = "behaviour",
                                             .label = Tr::tr("Which"),
                                             .help = Tr::tr("A behaviour that has been added to the scenario."),
                                             .target = BehaviourType::family,
                                             .unsetLabel = Tr::tr("Choose…")}));
    words = text(onlyFor({Send, Say}, {.key = "text", .label = Tr::tr("Message"), .help = Tr::tr("Its words.")}));
    attribute = text(onlyFor({Add, Set}, {.key = "attribute",
                                          .label = Tr::tr("Which"),
                                          .help = Tr::tr("One of its attributes."),
                                          .options = attributesFor}));
    purse =
        text(onlyFor({Take, Give}, {.key = "carried_in",
                                    .label = Tr::tr("Kept in"),
                                    .help = Tr::tr("The attribute that gains what is taken, or loses what is given."),
                                    .unsetLabel = Tr::tr("No attribute"),
                                    .options = attributesFor}));
    colour = text(onlyFor({Look}, {.key = "colour",
                                   .label = Tr::tr("Colour"),
                                   .help = Tr::tr("Its new colour."),
                                   .unsetLabel = Tr::tr("Its kind’s"),
                                   .isColour = true}));
    Property body = bodyChoice(Tr::tr("Its new model."), {});
    body.unsetLabel = Tr::tr("Its kind’s");
    model = reference(onlyFor({Look}, body));
}

void AgentRuleType::declareAmounts()
{
    using enum Act;
    const auto formula = [this](const QList<Act>& wanted, const Property& property) {
        return text(onlyFor(wanted, asFormula(property)));
    };
    speed = formula({Wander, Move, Seek, Flee, Flock, Follow}, {.key = "speed",
                                                                .label = Tr::tr("Speed"),
                                                                .help = Tr::tr("In metres per unit of time."),
                                                                .unsetLabel = Tr::tr("Its own")});
    degrees = formula({Turn, Face}, {.key = "degrees",
                                     .label = Tr::tr("Degrees"),
                                     .help = Tr::tr("Clockwise. A heading counts from north."),
                                     .fallback = "90"});
    metres = formula({Avoid, Keep, Jump, Fly},
                     {.key = "metres",
                      .label = Tr::tr("Metres"),
                      .help = Tr::tr("How far it looks ahead, how far it jumps, or how high it flies."),
                      .fallback = "2"});
    amount = formula({Add, Spawn, Take, Give, Send, Reward},
                     {.key = "amount",
                      .label = Tr::tr("Amount"),
                      .help = Tr::tr("Each time that the rule fires. It may be a formula."),
                      .fallback = "1"});
    Property rate = onlyFor(
        {Add, Take, Give},
        {.key = "per_time",
         .label = Tr::tr("Per unit of time, not per step"),
         .help = Tr::tr("For what goes on, such as grazing or hunger. It then does not depend on the model’s step.")});
    rate.isCaptioned = false;
    isRate = flag(rate);
    value =
        formula({Set, Assign, Replace}, {.key = "to",
                                         .label = Tr::tr("To"),
                                         .help = Tr::tr("A number or a formula. With none, a flow has its own again."),
                                         .unsetLabel = Tr::tr("A formula")});
    range = formula({Seek, Flee, Flock, Send}, {.key = "range",
                                                .label = Tr::tr("Range"),
                                                .help = Tr::tr("How many metres it sees, or its message carries."),
                                                .unsetLabel = Tr::tr("Any")});
}

void AgentRuleType::declareFlocking()
{
    const auto weight = [this](const char* key, const QString& label, const QString& help, double fallback) {
        return number(onlyFor(
            {Act::Flock},
            {.key = key, .label = label, .help = help, .range = {0, 1000}, .fallback = fallback, .step = 0.005}));
    };
    cohesion =
        weight("cohesion", Tr::tr("Gather"), Tr::tr("How much it turns towards its neighbours in a step."), 0.03);
    alignment = weight("alignment", Tr::tr("Align"), Tr::tr("How much it turns the way that they are heading."), 0.05);
    separation =
        weight("separation", Tr::tr("Part"), Tr::tr("How much it turns from those that are too close."), 0.015);
    spacing = weight("spacing", Tr::tr("Spacing"), Tr::tr("Closer than so many metres is too close."), 1.0);
}

QString AgentRuleType::wordsFor(const Document& document, const Object& rule) const
{
    const auto said = [&](int first, std::initializer_list<Field<QString>> details) {
        QStringList parts{valueLabel(document, rule, property(first))};
        for (const Field<QString> detail : details) {
            if (const Property& own = property(detail.index);
                own.applies(document, rule) && !rule.get(detail).isEmpty())
                parts << valueLabel(document, rule, own);
        }
        return parts.join(" · ");
    };
    const QString deed = said(act.index, {kind, goal, path, store, flow, behaviour, words, attribute});
    if (rule.get(test).isEmpty())
        return Tr::tr("%1: %2").arg(said(when.index, {with, heard}), deed);
    return Tr::tr("%1, if %2: %3").arg(said(when.index, {with, heard}), rule.get(test), deed);
}

Property bodyChoice(const QString& help, const QString& fallback)
{
    Property property = ModelType::choice(help, fallback);
    property.choices = creatures() + property.choices;
    property.isOwner = false;
    return property;
}

} // namespace ww::systems
