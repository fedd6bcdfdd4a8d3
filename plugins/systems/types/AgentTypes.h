#pragma once

#include "path/PathTypes.h"
#include "systems/types/AgentRuleType.h"
#include "systems/types/ModelTypes.h"

namespace ww::systems {

struct HabitatType final : LocatedType {
    HabitatType()
        : LocatedType({"habitat",
                       Tr::tr("Habitat"),
                       Tr::tr("The rectangle that all agents and fields live in. A scenario needs only one."),
                       Tr::tr("Agents"),
                       agentsFile,
                       {},
                       "habitat"})
    {}

    Field<double> width = number({.key = "width",
                                  .label = Tr::tr("Width"),
                                  .help = Tr::tr("From west to east."),
                                  .unit = Unit::Metre,
                                  .range = {2, 100'000},
                                  .fallback = 100.0,
                                  .step = 1.0});
    Field<double> depth = number({.key = "depth",
                                  .label = Tr::tr("Depth"),
                                  .help = Tr::tr("From south to north."),
                                  .unit = Unit::Metre,
                                  .range = {2, 100'000},
                                  .fallback = 100.0,
                                  .step = 1.0});
    Field<double> cell = number({.key = "cell",
                                 .label = Tr::tr("Cell size"),
                                 .help = Tr::tr("Of fields, and of agents that go from cell to cell."),
                                 .unit = Unit::Metre,
                                 .range = {0.1, 10'000},
                                 .fallback = 2.0});
    Field<bool> wraps = flag({.key = "wraps",
                              .label = Tr::tr("Wraps round"),
                              .help = Tr::tr("What leaves at one edge comes in at the other.")});
    Field<bool> isCleared = flag({.key = "cleared",
                                  .label = Tr::tr("Cleared"),
                                  .help = Tr::tr("No woods or other scattered things hide the agents."),
                                  .fallback = true});
};

struct AttributeType final : ObjectType {
    AttributeType(const TypeInfo& info, Property own) : ObjectType(info), formula(text(asFormula(std::move(own)))) {}

    [[nodiscard]] Object nextRecord(Object copy) const override { return {*this, copy.id()}; }

    Field<QString> called = text(captioned({.key = "called",
                                            .label = Tr::tr("Called"),
                                            .help = Tr::tr("What formulas call it."),
                                            .unsetLabel = Tr::tr("A name")}));
    Field<QString> formula;
};

enum class Gait { Walk, Swim, Fly, Both, Bodiless };

struct KindType final : NamedType, Performer {
    KindType()
        : NamedType(
              {"agent_kind",
               Tr::tr("Kind of agent"),
               Tr::tr(
                   "An animal such as a rabbit, a wolf or a bird, a person, or a market: its look, its attributes and its rules."),
               Tr::tr("Agents"),
               agentsFile,
               {},
               "agent"})
        , Performer({.quantities = {{"count", Tr::tr("How many there are")}}})
    {}

    void afterEdit(Document& document, const Object& before) const override;
    [[nodiscard]] bool grants(const Object& /*object*/, Right right) const override
    {
        return right == Right::Steer || right == Right::Carry;
    }

    AttributeType attribute{
        {.key = "attribute", .label = Tr::tr("Attribute"), .help = Tr::tr("A number that each agent has.")},
        {.key = "start", .label = Tr::tr("Start"), .help = Tr::tr("Such as 5, or random(1, 10)."), .fallback = "0"}};
    AttributeType option{
        {.key = "agent_choice", .label = Tr::tr("Choice"), .help = Tr::tr("Something that an agent can choose.")},
        {.key = "score",
         .label = Tr::tr("Score"),
         .help = Tr::tr("A number or a formula. Rewards are added to it."),
         .fallback = "1"}};
    AgentRuleType rule{false};

    std::function<bool(const Object&)> hasBody = [this](const Object& kind) {
        return kind.get(gait) != Gait::Bodiless;
    };
    Field<Gait> gait =
        choice<Gait>({.key = "moves",
                      .label = Tr::tr("It"),
                      .help = Tr::tr("Walkers keep out of water and buildings, and swimmers keep in water."),
                      .choices = {{"walk", Tr::tr("Walks")},
                                  {"swim", Tr::tr("Swims or floats")},
                                  {"fly", Tr::tr("Flies")},
                                  {"walk-and-swim", Tr::tr("Walks and swims")},
                                  {"no-body", Tr::tr("Has no body")}}});
    Field<QString> model = reference([this] {
        Property property = bodyChoice(Tr::tr("What it looks like."), "rabbit");
        property.unsetLabel = Tr::tr("None chosen");
        property.appliesTo = hasBody;
        return property;
    }());
    Field<QString> colour = text({.key = "colour",
                                  .label = Tr::tr("Colour"),
                                  .help = Tr::tr("Of its coat or its clothes."),
                                  .unsetLabel = Tr::tr("The model’s own"),
                                  .appliesTo = hasBody,
                                  .isColour = true});
    Field<double> size =
        number({.key = "size",
                .label = Tr::tr("Size"),
                .help = Tr::tr("Its longest side. Two collide when their circles of this width touch."),
                .unit = Unit::Metre,
                .range = {0.01, 1000},
                .fallback = 2.0,
                .appliesTo = hasBody});
    Field<double> speed = number({.key = "speed",
                                  .label = Tr::tr("Speed"),
                                  .help = Tr::tr("In metres per unit of the model’s time."),
                                  .range = {0, 1e9},
                                  .fallback = 3.0,
                                  .appliesTo = hasBody});
    Field<double> height = number({.key = "height",
                                   .label = Tr::tr("Height"),
                                   .help = Tr::tr("How far over the ground or the water it flies."),
                                   .unit = Unit::Metre,
                                   .range = {0, 10'000},
                                   .fallback = 5.0,
                                   .appliesTo = [this](const Object& kind) { return kind.get(gait) == Gait::Fly; }});
    Field<QString> count =
        text(asFormula({.key = "count",
                        .label = Tr::tr("At the start"),
                        .help = Tr::tr("How many are strewn at random, besides those that you place."),
                        .fallback = "0"}));
    Field<QString> zone = reference({.key = "zone",
                                     .label = Tr::tr("Strewn in"),
                                     .help = Tr::tr("A zone."),
                                     .target = "zone",
                                     .unsetLabel = Tr::tr("The whole habitat"),
                                     .appliesTo = hasBody});
    Field<int> limit = integer({.key = "limit",
                                .label = Tr::tr("At most"),
                                .help = Tr::tr("A rule that makes more than this pauses the run."),
                                .range = {1, 500'000},
                                .fallback = 10'000.0});
    Field<Objects> attributes = records({.key = "attributes",
                                         .label = Tr::tr("Attributes"),
                                         .help = Tr::tr("Numbers that each agent has, such as energy."),
                                         .isTable = true,
                                         .element = &attribute,
                                         .startsSection = true});
    Field<Objects> rules = records({.key = "rules",
                                    .label = Tr::tr("Rules"),
                                    .help = Tr::tr("They are tried from the top, at each step."),
                                    .isTable = true,
                                    .element = &rule,
                                    .isNumbered = true,
                                    .startsSection = true});
    Field<Objects> options =
        records({.key = "choices",
                 .label = Tr::tr("Choices"),
                 .help = Tr::tr("What it chooses between. In a formula, the chosen one’s name is true."),
                 .isTable = true,
                 .element = &option,
                 .startsSection = true});
};

struct AgentType final : PlacedType {
    AgentType()
        : PlacedType({"agent",
                      Tr::tr("Agent"),
                      Tr::tr("One agent that starts at this place."),
                      Tr::tr("Placed agents"),
                      agentsFile,
                      {},
                      "agent"})
    {}

    Field<QString> kind = reference({.key = "kind",
                                     .label = Tr::tr("Kind"),
                                     .help = Tr::tr("Its kind has its look and its rules."),
                                     .target = "agent_kind",
                                     .isOwner = true});
};

struct FieldType final : NamedType, Performer {
    FieldType()
        : NamedType({"grid_field",
                     Tr::tr("Field"),
                     Tr::tr("A number for each cell of the habitat, such as grass or scent."),
                     Tr::tr("Agents"),
                     agentsFile,
                     {},
                     "field"})
        , Performer({.quantities = {{"value", Tr::tr("Sum of its cells")}}})
    {}

    Field<QString> start = text(asFormula({.key = "start",
                                           .label = Tr::tr("Start"),
                                           .help = Tr::tr("A cell’s first value, such as random(0, 1)."),
                                           .fallback = "random(0, 1)"}));
    Field<QString> change =
        text(asFormula({.key = "change",
                        .label = Tr::tr("Growth"),
                        .help = Tr::tr("What a cell gains in one unit of time. Its own name is its value."),
                        .unsetLabel = Tr::tr("None")}));
    Field<double> spread = number({.key = "spread",
                                   .label = Tr::tr("Spread"),
                                   .help = Tr::tr("The share that goes to the four next cells in one unit of time."),
                                   .range = {0, 1e6},
                                   .fallback = 0.0,
                                   .step = 0.01});
    Field<double> most = number({.key = "maximum",
                                 .label = Tr::tr("Maximum"),
                                 .help = Tr::tr("A cell holds from 0 to this, and has its full colour then."),
                                 .range = {1e-9, 1e12},
                                 .fallback = 1.0});
    Field<QString> colour = text({.key = "colour",
                                  .label = Tr::tr("Colour when full"),
                                  .help = Tr::tr("With none, it is not shown."),
                                  .fallback = "#5b8a35",
                                  .unsetLabel = Tr::tr("Unseen"),
                                  .isColour = true});
    Field<QString> bare = text({.key = "empty_colour",
                                .label = Tr::tr("Colour when empty"),
                                .help = Tr::tr("With none, the ground shows where it is nearly empty."),
                                .fallback = "#8a7550",
                                .unsetLabel = Tr::tr("The ground"),
                                .isColour = true});
};

enum class PlaceLook { Models, Water, Heap, Unseen };

struct StockPlaceType final : LocatedType {
    StockPlaceType()
        : LocatedType(
              {"stock_place",
               Tr::tr("Place of a stock"),
               Tr::tr("Shows a stock as a wood that thins, a lake that sinks or a heap. Agents have to go there."),
               Tr::tr("Stocks and flows"),
               modelFile,
               {},
               "stock"})
    {}

    Field<QString> stock =
        reference({.key = "stock",
                   .label = Tr::tr("Stock"),
                   .help = Tr::tr("The stock that is here."),
                   .target = storeFamily,
                   .unsetLabel = Tr::tr("Choose…"),
                   .offers = [](const Object& each) { return each.typeAs<StockType>() != nullptr; }});
    Field<double> radius = number({.key = "radius",
                                   .label = Tr::tr("Radius"),
                                   .help = Tr::tr("Within this, agents can take from it and give to it."),
                                   .unit = Unit::Metre,
                                   .range = {0.5, 10'000},
                                   .fallback = 20.0,
                                   .step = 1.0});
    Field<PlaceLook> look = choice<PlaceLook>({.key = "look",
                                               .label = Tr::tr("Look"),
                                               .help = Tr::tr("Water fills the hollow that it is placed in."),
                                               .choices = {{"models", Tr::tr("Trees or other models")},
                                                           {"water", Tr::tr("Water")},
                                                           {"heap", Tr::tr("A heap")},
                                                           {"none", Tr::tr("None")}}});
    std::function<bool(const Object&)> hasModels = [this](const Object& own) {
        return own.get(look) == PlaceLook::Models;
    };
    Field<QString> model = reference([this] {
        Property property = bodyChoice(Tr::tr("What stands here."), "spruce");
        property.unsetLabel = Tr::tr("None chosen");
        property.appliesTo = hasModels;
        return property;
    }());
    Field<int> count = integer({.key = "count",
                                .label = Tr::tr("How many"),
                                .help = Tr::tr("How many stand here when it is full."),
                                .range = {1, 2000},
                                .fallback = 40.0,
                                .appliesTo = hasModels});
    Field<std::optional<double>> size = optionalNumber(
        {.key = "size",
         .label = Tr::tr("Size"),
         .help = Tr::tr("The longest side of each model, or the width of the full heap."),
         .unit = Unit::Metre,
         .range = {0.01, 10'000},
         .unsetLabel = Tr::tr("Its own"),
         .appliesTo = [this](const Object& own) { return hasModels(own) || own.get(look) == PlaceLook::Heap; }});
    Field<std::optional<double>> full = optionalNumber({.key = "full",
                                                        .label = Tr::tr("Full at"),
                                                        .help = Tr::tr("The level at which all of it shows."),
                                                        .range = {1e-9, 1e300},
                                                        .step = 1.0,
                                                        .unsetLabel = Tr::tr("Its maximum or start")});
};

struct TrailType final : PathType {
    TrailType()
        : PathType({"trail", Tr::tr("Trail"), Tr::tr("A round for agents to follow. Players do not see it."),
                    Tr::tr("Agents"), agentsFile, family, "trail"},
                   {})
    {}

    [[nodiscard]] bool branchesSmoothly() const override { return false; }
};

struct Troop;

/// A plugin adds something that agents can do by deriving from this: see docs/extending-models.md.
struct BehaviourType : ObjectType {
    static constexpr auto family = "agent_behaviour";

    /// Only the key, the label and the help are needed.
    explicit BehaviourType(const TypeInfo& info)
        : ObjectType({info.key, info.label, info.help, Tr::tr("Agents"), agentsFile, family, "agent"})
    {}

    /// Acts for all the agents for whom a rule has fired. Those that it leaves in the troop go on to "and then" rows.
    /// It may keep no state of its own, and is called from many threads, each with its own run.
    virtual void act(const Object& behaviour, Troop& troop) const = 0;
};

} // namespace ww::systems
