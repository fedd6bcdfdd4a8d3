#pragma once

#include "document/CoreTypes.h"
#include "systems/types/Declaring.h"

namespace ww::systems {

enum class Method { Euler, RungeKutta };

struct ClockType final : ObjectType {
    ClockType()
        : ObjectType({"model_clock",
                      Tr::tr("Model time"),
                      Tr::tr("When the model starts and stops, and how it steps. A scenario needs only one."),
                      Tr::tr("Model"),
                      modelFile,
                      {},
                      "clock"})
    {}

    Field<QString> unit = text({.key = "unit",
                                .label = Tr::tr("Unit of time"),
                                .help = Tr::tr("Such as days. Rates and speeds are per one of these."),
                                .unsetLabel = Tr::tr("Such as days")});
    Field<double> start = number({.key = "start",
                                  .label = Tr::tr("Start"),
                                  .help = Tr::tr("The model’s time when a run begins."),
                                  .fallback = 0.0,
                                  .step = 1.0});
    Field<std::optional<double>> stop = optionalNumber({.key = "stop",
                                                        .label = Tr::tr("Stop", "time"),
                                                        .help = Tr::tr("The model’s time when it ends."),
                                                        .step = 1.0,
                                                        .unsetLabel = Tr::tr("Never")});
    Field<double> step = number({.key = "dt",
                                 .label = Tr::tr("Step"),
                                 .help = Tr::tr("The time from one step to the next. Formulas call it dt."),
                                 .range = {1e-9, 1e9},
                                 .fallback = 0.1,
                                 .step = 0.01});
    Field<Method> method = choice<Method>(
        {.key = "method",
         .label = Tr::tr("Method"),
         .help = Tr::tr("Runge–Kutta is more exact for smooth swings. Euler suits sudden changes and agents."),
         .choices = {{"euler", Tr::tr("Euler")}, {"rk4", Tr::tr("Runge–Kutta 4")}}});
    Field<double> pace = number({.key = "seconds_per_unit",
                                 .label = Tr::tr("One unit takes"),
                                 .help = Tr::tr("How long one unit of the model’s time lasts during play."),
                                 .unit = Unit::Second,
                                 .range = {1e-9, 1e9},
                                 .fallback = 1.0});
};

/// Anything that is drawn as a box on the diagram.
struct BoxedType : NamedType {
    using NamedType::NamedType;

    Field<double> canvasX = number({.key = "canvas_x",
                                    .label = Tr::tr("Across the diagram"),
                                    .help = Tr::tr("Where its middle is on the diagram."),
                                    .range = {-1e6, 1e6},
                                    .fallback = 0.0,
                                    .isCosmetic = true,
                                    .isHidden = true});
    Field<double> canvasY = number({.key = "canvas_y",
                                    .label = Tr::tr("Down the diagram"),
                                    .help = Tr::tr("Where its middle is on the diagram."),
                                    .range = {-1e6, 1e6},
                                    .fallback = 0.0,
                                    .isCosmetic = true,
                                    .isHidden = true});

    [[nodiscard]] Vec2 position(const Object& object) const { return {object.get(canvasX), object.get(canvasY)}; }
};

/// What variables can be inside of.
struct ScopeType : BoxedType {
    static constexpr auto family = "model_scope";
    using BoxedType::BoxedType;
};

struct ModuleType final : ScopeType {
    ModuleType()
        : ScopeType({"module", Tr::tr("Module"),
                     Tr::tr("A part of the model with names of its own. From outside they are Module.name."),
                     Tr::tr("Model"), modelFile, family, "group"})
    {}

    Field<QString> parent = reference({.key = "module",
                                       .label = Tr::tr("Inside"),
                                       .help = Tr::tr("The module that this one is a part of."),
                                       .target = "module",
                                       .unsetLabel = Tr::tr("The main model")});
};

struct MacroType final : ScopeType {
    MacroType()
        : ScopeType({"macro", Tr::tr("Macro"),
                     Tr::tr("A function of your own. Each call gets its own copy of the stocks inside it."),
                     Tr::tr("Model"), modelFile, family, "formula"})
    {}

    Field<QString> parameters = text({.key = "parameters",
                                      .label = Tr::tr("Parameters"),
                                      .help = Tr::tr("The names of what it is given, with commas between.")});
    Field<QString> formula = text(asFormula(
        {.key = "formula", .label = Tr::tr("Result"), .help = Tr::tr("What a call gives."), .fallback = "0"}));
};

struct DimensionType final : ObjectType {
    DimensionType()
        : ObjectType({"dimension",
                      Tr::tr("Dimension"),
                      Tr::tr("A list, such as regions. A variable that is an array over it has a value for each."),
                      Tr::tr("Model"),
                      modelFile,
                      {},
                      "row"})
    {}

    Field<QString> members = text({.key = "members",
                                   .label = Tr::tr("Members"),
                                   .help = Tr::tr("Their names, with commas between."),
                                   .fallback = "A, B"});
};

/// Anything on the diagram that has a value. That is on the blackboard, for triggers.
struct DiagramType : BoxedType, Performer {
    explicit DiagramType(TypeInfo info)
        : BoxedType(std::move(info))
        , Performer({.quantities = {{"value", Tr::tr("Value")}}})
    {}

    Field<QString> unit = text({.key = "unit",
                                .label = Tr::tr("Unit"),
                                .help = Tr::tr("Shown after its value. It is not converted or checked."),
                                .isCosmetic = true});
    Field<QString> scope = reference({.key = "module",
                                      .label = Tr::tr("Inside"),
                                      .help = Tr::tr("The module or macro that it is a part of."),
                                      .target = ScopeType::family,
                                      .unsetLabel = Tr::tr("The main model")});
};

struct MemberFormulaType final : ObjectType {
    MemberFormulaType()
        : ObjectType({.key = "member_formula",
                      .label = Tr::tr("Exception"),
                      .help = Tr::tr("The formula of one member of an array.")})
    {}

    Field<QString> member =
        text(captioned({.key = "for",
                        .label = Tr::tr("For"),
                        .help = Tr::tr("A member of each of the array’s dimensions, with commas between.")}));
    Field<QString> formula =
        text(asFormula({.key = "formula", .label = Tr::tr("Is"), .help = Tr::tr("Its own formula."), .fallback = "0"}));
};

/// A variable that has a formula, and may be an array.
struct EquationType : DiagramType {
    EquationType(TypeInfo info, Property own) : DiagramType(std::move(info)), formula(text(asFormula(std::move(own))))
    {}

    [[nodiscard]] static const MemberFormulaType& memberType();

    Field<QString> formula;
    Field<QString> dimensions = text({.key = "array",
                                      .label = Tr::tr("Array over"),
                                      .help = Tr::tr("The names of dimensions, with commas between."),
                                      .unsetLabel = Tr::tr("One value")});
    Field<Objects> members =
        records({.key = "members",
                 .label = Tr::tr("Exceptions"),
                 .help = Tr::tr("The members that have a formula of their own."),
                 .isTable = true,
                 .element = &memberType(),
                 .appliesTo = [this](const Object& own) { return !own.get(dimensions).isEmpty(); }});
};

/// What flows run between.
inline constexpr auto storeFamily = "store";

/// A plugin adds a kind of stock by deriving from this: see docs/extending-models.md.
struct StockType : EquationType {
    StockType()
        : StockType({"stock", Tr::tr("Stock"), Tr::tr("An amount that flows fill and drain, such as water or fish.")})
    {}

    /// Only the key, the label and the help are needed.
    explicit StockType(const TypeInfo& info)
        : EquationType({info.key, info.label, info.help, Tr::tr("Stocks and flows"), modelFile, storeFamily, "stock"},
                       {.key = "start",
                        .label = Tr::tr("Start"),
                        .help = Tr::tr("How much it holds at first: a number or a formula."),
                        .fallback = "0"})
    {}

    /// The level that it comes to by itself in `dt`, after a step's flows. The result is kept within its limits.
    /// It may depend only on its arguments, and is called from many threads.
    [[nodiscard]] virtual double settle(const Object& /*stock*/, double level, double /*dt*/) const { return level; }

    Field<bool> isUnbounded = flag({.key = "may_be_negative",
                                    .label = Tr::tr("No minimum"),
                                    .help = Tr::tr("For what can be negative, such as a debt or a temperature.")});
    Field<double> least = number({.key = "minimum",
                                  .label = Tr::tr("Minimum"),
                                  .help = Tr::tr("At this level its outflows share what comes in."),
                                  .range = anyAmount,
                                  .fallback = 0.0,
                                  .step = 1.0,
                                  .appliesTo = [this](const Object& stock) { return !stock.get(isUnbounded); }});
    Field<std::optional<double>> most =
        optionalNumber({.key = "maximum",
                        .label = Tr::tr("Maximum"),
                        .help = Tr::tr("At this level its inflows share the room that outflows make."),
                        .range = anyAmount,
                        .step = 1.0,
                        .unsetLabel = Tr::tr("None")});
};

struct SourceType final : DiagramType {
    SourceType()
        : DiagramType({"source", Tr::tr("Source or sink"),
                       Tr::tr("Gives or takes without limit while it is open, as rain does. Its value is 1 then."),
                       Tr::tr("Stocks and flows"), modelFile, storeFamily, "source"})
    {}

    Field<QString> chance = text(asFormula({.key = "chance",
                                            .label = Tr::tr("Chance of being open"),
                                            .help = Tr::tr("From 0 to 1, or such as 30 %. It may be a formula."),
                                            .fallback = "100 %"}));
    Field<double> interval = number({.key = "interval",
                                     .label = Tr::tr("In each interval of"),
                                     .help = Tr::tr("How long it stays open or shut, in the model’s time."),
                                     .range = {1e-9, 1e9},
                                     .fallback = 1.0});
};

struct FlowType final : EquationType {
    FlowType()
        : EquationType({"flow",
                        Tr::tr("Flow"),
                        Tr::tr("Moves an amount out of one stock and into another."),
                        Tr::tr("Stocks and flows"),
                        modelFile,
                        {},
                        "flow"},
                       {.key = "rate",
                        .label = Tr::tr("Rate"),
                        .help = Tr::tr("How much flows in one unit of time, such as 0.1 * Fish."),
                        .fallback = "0"})
    {}

    Field<QString> from = reference({.key = "from",
                                     .label = Tr::tr("From"),
                                     .help = Tr::tr("What it drains."),
                                     .target = storeFamily,
                                     .unsetLabel = Tr::tr("Outside the model")});
    Field<QString> to = reference({.key = "to",
                                   .label = Tr::tr("To"),
                                   .help = Tr::tr("What it fills."),
                                   .target = storeFamily,
                                   .unsetLabel = Tr::tr("Outside the model")});
    Field<double> takes = number({.key = "takes",
                                  .label = Tr::tr("Takes"),
                                  .help = Tr::tr("How much it drains for each unit of its rate: 100 water, say."),
                                  .range = {0, 1e12},
                                  .fallback = 1.0});
    Field<double> gives = number({.key = "gives",
                                  .label = Tr::tr("Gives"),
                                  .help = Tr::tr("How much it fills for each unit of its rate: 1 crop, say."),
                                  .range = {0, 1e12},
                                  .fallback = 1.0});
    Field<bool> isTwoWay = flag({.key = "two_way",
                                 .label = Tr::tr("Flows both ways"),
                                 .help = Tr::tr("A negative rate runs backwards. Otherwise it counts as 0.")});
    Field<std::optional<double>> rainsAbove =
        optionalNumber({.key = "rains_above",
                        .label = Tr::tr("Is rain above"),
                        .help = Tr::tr("Players see rain while its rate is more than this."),
                        .range = anyAmount,
                        .unsetLabel = Tr::tr("Never")});
};

struct AuxiliaryType final : EquationType {
    AuxiliaryType()
        : EquationType({"auxiliary",
                        Tr::tr("Model variable"),
                        Tr::tr("A constant, or a value that is worked out anew at each step."),
                        Tr::tr("Stocks and flows"),
                        modelFile,
                        {},
                        "formula"},
                       {.key = "formula",
                        .label = Tr::tr("Formula"),
                        .help = Tr::tr("A number, or such as Fish / [Lake area]."),
                        .fallback = "0"})
    {}
};

struct CurvePointType final : ObjectType {
    CurvePointType()
        : ObjectType({.key = "curve_point", .label = Tr::tr("Point"), .help = Tr::tr("A point of a lookup curve.")})
    {}

    [[nodiscard]] Object nextRecord(Object copy) const override { return copy.set(x, copy.get(x) + 1.0); }

    Field<double> x = number({.key = "x",
                              .label = Tr::tr("Input"),
                              .help = Tr::tr("What is looked up."),
                              .range = anyAmount,
                              .fallback = 0.0,
                              .isSpelledOut = true});
    Field<double> y = number({.key = "y",
                              .label = Tr::tr("Value"),
                              .help = Tr::tr("What the curve gives for it."),
                              .range = anyAmount,
                              .fallback = 0.0,
                              .isSpelledOut = true});
};

enum class CurveShape { Level, Extended, Stepped };

struct LookupType final : EquationType {
    LookupType()
        : EquationType({"lookup",
                        Tr::tr("Lookup curve"),
                        Tr::tr("A relation that you draw. A formula can also call it, as in Curve(5)."),
                        Tr::tr("Stocks and flows"),
                        modelFile,
                        {},
                        "curve"},
                       {.key = "input",
                        .label = Tr::tr("Input"),
                        .help = Tr::tr("Its value is what the curve gives for this."),
                        .unsetLabel = Tr::tr("Only called")})
    {}

    CurvePointType point;
    Field<CurveShape> shape = choice<CurveShape>({.key = "shape",
                                                  .label = Tr::tr("Shape"),
                                                  .help = Tr::tr("What it gives between and beyond its points."),
                                                  .choices = {{"level", Tr::tr("Lines, level at the ends")},
                                                              {"extended", Tr::tr("Lines that go on")},
                                                              {"stepped", Tr::tr("Steps")}}});
    Field<Objects> points = records({.key = "points",
                                     .label = Tr::tr("Points"),
                                     .help = Tr::tr("Draw them beside the diagram, or type them here."),
                                     .isTable = true,
                                     .element = &point});

    /// By rising input.
    [[nodiscard]] std::vector<Vec2> curveOf(const Object& lookup) const;
    [[nodiscard]] Objects recordsOf(const std::vector<Vec2>& curve) const;
};

} // namespace ww::systems
