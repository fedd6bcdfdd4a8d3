#include "terrain/nodes/Operations.h"

namespace ww {
namespace {

struct PairType : NodeType {
    PairType(const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Combine, key, label, help)
    {}

    Field<QString> first = input("first", Tr::tr("First"), Tr::tr("One of the two."));
    Field<QString> second = input("second", Tr::tr("Second"), Tr::tr("The other."));
};

struct AddType final : PairType {
    AddType() : PairType("add", Tr::tr("Add"), Tr::tr("Puts one ground on top of another.")) {}
    Result<OperationPtr> compile(const NodeSource& /*source*/) const override { return eachValue<2>(std::plus<>()); }
};

struct MultiplyType final : PairType {
    MultiplyType()
        : PairType("multiply", Tr::tr("Multiply"), Tr::tr("With a mask, keeps a ground only where the mask is 1."))
    {}
    Result<OperationPtr> compile(const NodeSource& /*source*/) const override
    {
        return eachValue<2>(std::multiplies<>());
    }
};

struct MaxType final : PairType {
    MaxType() : PairType("max", Tr::tr("Highest"), Tr::tr("Takes the higher of two grounds (max).")) {}
    Result<OperationPtr> compile(const NodeSource& /*source*/) const override
    {
        return eachValue<2>([](double a, double b) { return std::max(a, b); });
    }
};

struct MinType final : PairType {
    MinType() : PairType("min", Tr::tr("Lowest"), Tr::tr("Takes the lower of two grounds (min).")) {}
    Result<OperationPtr> compile(const NodeSource& /*source*/) const override
    {
        return eachValue<2>([](double a, double b) { return std::min(a, b); });
    }
};

struct PowerType final : PairType {
    PowerType()
        : PairType("power", Tr::tr("Power", "exponent"),
                   Tr::tr("Raises the first to the power of the second. Where that has no answer, it gives 0."))
    {}

    Result<OperationPtr> compile(const NodeSource& /*source*/) const override
    {
        return eachValue<2>([](double base, double exponent) {
            const double value = std::pow(base, exponent);
            return std::isfinite(value) ? value : 0.0;
        });
    }
};

struct GuidedType : NodeType {
    GuidedType(const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Combine, key, label, help)
    {}

    Field<QString> low = input("low", Tr::tr("Where low"), Tr::tr("The ground that is used where the guide is low."));
    Field<QString> high =
        input("high", Tr::tr("Where high"), Tr::tr("The ground that is used where the guide is high."));
    Field<QString> guide = input("guide", Tr::tr("Guide"), Tr::tr("What decides between the two (the control)."));
};

struct SelectType final : GuidedType {
    SelectType()
        : GuidedType("select", Tr::tr("Select"),
                     Tr::tr("Uses one ground where a guide is under a threshold, and another where it is over."))
    {}

    Field<double> threshold = metres(
        "threshold", Tr::tr("Threshold"),
        Tr::tr("The guide’s height at which one ground gives way to the other (lower bound)."), heightRange, 0.0);
    Field<double> blend =
        metres("blend", Tr::tr("Blend"),
               Tr::tr("How far to each side of the threshold the two are mixed (edge falloff). Zero makes a cliff."),
               {0, 5000}, 25.0);

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return eachValue<3>([edge = source[threshold], width = source[blend]](double a, double b, double control) {
            return glm::mix(
                a, b, width > 0.0 ? glm::smoothstep(edge - width, edge + width, control) : glm::step(edge, control));
        });
    }
};

struct BlendType final : GuidedType {
    BlendType()
        : GuidedType("blend", Tr::tr("Mix"),
                     Tr::tr("Fades evenly from one ground to another as a guide, such as a mask, rises (blend)."))
    {}

    Field<double> from = number({.key = "from",
                                 .label = Tr::tr("Low is"),
                                 .help = Tr::tr("The guide’s value that gives only the first ground. libnoise has -1."),
                                 .range = heightRange,
                                 .fallback = 0.0});
    Field<double> to = number({.key = "to",
                               .label = Tr::tr("High is"),
                               .help = Tr::tr("The guide’s value that gives only the second ground."),
                               .range = heightRange,
                               .fallback = 1.0});

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return eachValue<3>([start = source[from], span = source[to] - source[from]](double a, double b,
                                                                                     double control) {
            return glm::mix(a, b,
                            span == 0.0 ? glm::step(start, control) : std::clamp((control - start) / span, 0.0, 1.0));
        });
    }
};

} // namespace

QList<const ObjectType*> combineNodes()
{
    return typesOf<AddType, SelectType, BlendType, MaxType, MinType, MultiplyType, PowerType>();
}

} // namespace ww
