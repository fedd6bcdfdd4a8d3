#pragma once

#include "systems/types/AgentTypes.h"

namespace ww::systems {

struct SliderType final : DiagramType {
    SliderType()
        : DiagramType({"slider",
                       Tr::tr("Slider"),
                       Tr::tr("A number that players can change as the model runs."),
                       Tr::tr("For players"),
                       modelFile,
                       {},
                       "slider"})
    {}

    [[nodiscard]] bool grants(const Object& /*object*/, Right right) const override { return right == Right::Use; }

    Field<double> start = amount("start", Tr::tr("Start"), Tr::tr("Where it stands at first."), 0.0);
    Field<double> least = amount("minimum", Tr::tr("Minimum"), Tr::tr("Its left end."), 0.0);
    Field<double> most = amount("maximum", Tr::tr("Maximum"), Tr::tr("Its right end."), 1.0);
    Field<double> step = number({.key = "step",
                                 .label = Tr::tr("Step"),
                                 .help = Tr::tr("What it moves by."),
                                 .range = {1e-12, 1e12},
                                 .fallback = 0.01,
                                 .step = 0.01});
    Field<std::optional<double>> answer =
        optionalNumber({.key = "model_answer",
                        .label = Tr::tr("Model answer"),
                        .help = Tr::tr("Where the careful driver of an exercise’s test puts it."),
                        .range = anyAmount,
                        .unsetLabel = Tr::tr("Leaves it")});

private:
    Field<double> amount(const char* key, const QString& label, const QString& help, double fallback)
    {
        return number({.key = key, .label = label, .help = help, .range = anyAmount, .fallback = fallback});
    }
};

/// A button, or a tool that is used at a place. Its rules are those of an agent that lives for that moment.
struct HandType final : ObjectType, Performer {
    static constexpr auto useControl = "use";

    HandType(TypeInfo info, const AgentRuleType& ruleType, QList<Deed> deeds)
        : ObjectType(std::move(info))
        , Performer({.quantities = {{"count", Tr::tr("Times used")}}, .deeds = std::move(deeds)})
        , rule(ruleType)
    {}

    [[nodiscard]] bool grants(const Object& /*object*/, Right right) const override { return right == Right::Use; }

    const AgentRuleType& rule;
    Field<Objects> rules = records({.key = "rules",
                                    .label = Tr::tr("Rules"),
                                    .help = Tr::tr("What happens when a player uses it."),
                                    .isTable = true,
                                    .element = &rule,
                                    .isNumbered = true});
};

[[nodiscard]] bool isChartable(const Object& object);

struct ChartLineType final : ObjectType {
    ChartLineType() : ObjectType({.key = "chart_line", .label = Tr::tr("Line"), .help = Tr::tr("A line of a chart.")})
    {}

    Field<QString> of = reference({.key = "of",
                                   .label = Tr::tr("Of"),
                                   .help = Tr::tr("A variable, the count of a kind, or the sum of a field."),
                                   .target = anyType,
                                   .isOwner = true,
                                   .offers = isChartable});
};

struct ChartType final : ObjectType {
    ChartType()
        : ObjectType({"chart",
                      Tr::tr("Chart"),
                      Tr::tr("Shows players how values change as the model runs."),
                      Tr::tr("For players"),
                      modelFile,
                      {},
                      "chart"})
    {}

    ChartLineType line;
    Field<Objects> lines =
        records({.key = "lines",
                 .label = Tr::tr("Lines"),
                 .help = Tr::tr("One that is far smaller than the others is magnified, and says so."),
                 .isTable = true,
                 .element = &line});
};

struct VariedType final : ObjectType {
    VariedType()
        : ObjectType({.key = "varied", .label = Tr::tr("Parameter"), .help = Tr::tr("A number that a sweep varies.")})
    {}

    Field<QString> of = reference(
        {.key = "of",
         .label = Tr::tr("Vary"),
         .help = Tr::tr(
             "A slider, a variable, or the start of a stock. To vary any other number, add a slider and type its name there."),
         .target = anyType,
         .isOwner = true,
         .offers =
             [](const Object& each) {
                 return each.typeAs<SliderType>() || each.typeAs<AuxiliaryType>() || each.typeAs<StockType>();
             },
         .isCaptioned = true});
    Field<double> from = number(captioned({.key = "from",
                                           .label = Tr::tr("From"),
                                           .help = Tr::tr("Its first value."),
                                           .range = anyAmount,
                                           .fallback = 0.0}));
    Field<double> to = number(captioned(
        {.key = "to", .label = Tr::tr("To"), .help = Tr::tr("Its last value."), .range = anyAmount, .fallback = 1.0}));
    Field<int> count = integer(captioned({.key = "values",
                                          .label = Tr::tr("Values"),
                                          .help = Tr::tr("How many, evenly spaced."),
                                          .range = {1, 1000},
                                          .fallback = 5.0}));
};

struct SweepType final : ObjectType {
    SweepType()
        : ObjectType({"sweep",
                      Tr::tr("Sweep"),
                      Tr::tr("Runs the model for many values and seeds, to compare the runs."),
                      Tr::tr("Model"),
                      modelFile,
                      {},
                      "sweep"})
    {}

    VariedType varied;
    Field<QString> watched = reference({.key = "watch",
                                        .label = Tr::tr("Chart of"),
                                        .help = Tr::tr("What the chart shows. The table has every value."),
                                        .target = anyType,
                                        .unsetLabel = Tr::tr("The first stock or kind"),
                                        .offers = isChartable});
    Field<int> seeds = integer({.key = "seeds",
                                .label = Tr::tr("Seeds"),
                                .help = Tr::tr("How many runs each combination gets, with different luck."),
                                .range = {1, 1000},
                                .fallback = 1.0});
    Field<std::optional<double>> stop = optionalNumber({.key = "stop",
                                                        .label = Tr::tr("Stop", "time"),
                                                        .help = Tr::tr("The model’s time when each run ends."),
                                                        .step = 1.0,
                                                        .unsetLabel = Tr::tr("As the model does")});
    Field<Objects> parameters = records({.key = "parameters",
                                         .label = Tr::tr("Parameters"),
                                         .help = Tr::tr("Every combination of their values is run."),
                                         .isTable = true,
                                         .element = &varied});
};

struct Types {
    ClockType clock;
    DimensionType dimension;
    ModuleType module;
    MacroType macro;
    StockType stock;
    SourceType source;
    FlowType flow;
    AuxiliaryType auxiliary;
    LookupType lookup;
    SliderType slider;
    StockPlaceType place;
    HabitatType habitat;
    FieldType field;
    KindType kind;
    TrailType trail;
    AgentType agent;
    AgentRuleType handRule{true};
    HandType button{{"button",
                     Tr::tr("Button"),
                     Tr::tr("Something that players can make happen, such as rain."),
                     Tr::tr("For players"),
                     modelFile,
                     {},
                     "button"},
                    handRule,
                    {{"press", Tr::tr("Press"), HandType::useControl}}};
    HandType tool{{"tool",
                   Tr::tr("Player’s tool"),
                   Tr::tr("Something that players can do where they click, such as release butterflies."),
                   Tr::tr("For players"),
                   modelFile,
                   {},
                   "pick"},
                  handRule,
                  {}};
    ChartType chart;
    SweepType sweep;

    [[nodiscard]] QList<const ObjectType*> all() const;
};

[[nodiscard]] const Types& types();

/// The parts of a list that a user has typed with commas.
[[nodiscard]] QStringList listIn(const QString& text);
/// Sorted by their titles, the same on every machine.
[[nodiscard]] Objects byTitle(Objects objects);

} // namespace ww::systems
