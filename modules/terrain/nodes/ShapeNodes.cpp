#include "terrain/nodes/Operations.h"

namespace ww {
namespace {

struct ShapeType : NodeType {
    ShapeType(const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Shape, key, label, help)
    {}

    Field<QString> ground = groundInput();
};

/// A shape that works on a range of heights.
struct RangedShapeType : ShapeType {
    using ShapeType::ShapeType;

    Field<double> low = metres("low", Tr::tr("From"), Tr::tr("The lowest height of its range."), heightRange, -50.0);
    Field<double> high = metres("high", Tr::tr("To"), Tr::tr("The highest height of its range."), heightRange, 50.0);

protected:
    /// The two ends may be given in either order, and are never quite the same.
    Range rangeOf(const NodeSource& source) const
    {
        const double lowest = std::min(source[low], source[high]);
        return {lowest, std::max({source[low], source[high], lowest + 1e-6})};
    }
};

struct ScaleBiasType final : ShapeType {
    ScaleBiasType()
        : ShapeType("scale_bias", Tr::tr("Stretch and lift"),
                    Tr::tr("Multiplies heights, and then raises them (scale and bias)."))
    {}

    Field<double> scale =
        number({.key = "scale",
                .label = Tr::tr("Stretch"),
                .help = Tr::tr("Heights are multiplied by this. A negative number turns hills into hollows."),
                .range = {-10'000, 10'000},
                .fallback = 1.0,
                .step = 0.01});
    Field<double> bias =
        metres("bias", Tr::tr("Lift"), Tr::tr("This is then added to every height."), heightRange, 0.0);

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return eachValue<1>(
            [factor = source[scale], lift = source[bias]](double value) { return value * factor + lift; });
    }
};

struct AbsType final : ShapeType {
    AbsType()
        : ShapeType("abs", Tr::tr("Fold up"),
                    Tr::tr("Turns what is below zero upwards, which leaves sharp valleys (abs)."))
    {}

    Result<OperationPtr> compile(const NodeSource& /*source*/) const override
    {
        return eachValue<1>([](double value) { return std::abs(value); });
    }
};

struct InvertType final : ShapeType {
    InvertType() : ShapeType("invert", Tr::tr("Upside down"), Tr::tr("Turns hills into hollows (invert).")) {}

    Result<OperationPtr> compile(const NodeSource& /*source*/) const override { return eachValue<1>(std::negate<>()); }
};

struct ClampType final : RangedShapeType {
    ClampType() : RangedShapeType("clamp", Tr::tr("Limit"), Tr::tr("Cuts off the tops and fills the hollows (clamp)."))
    {}

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return eachValue<1>(
            [range = rangeOf(source)](double value) { return std::clamp(value, range.low, range.high); });
    }
};

struct ExponentType final : RangedShapeType {
    ExponentType()
        : RangedShapeType("exponent", Tr::tr("Sharpen"),
                          Tr::tr("Makes valleys wide and peaks steep, or the other way round (exponent)."))
    {}

    Field<double> exponent = number({.key = "exponent",
                                     .label = Tr::tr("Sharpness"),
                                     .help = Tr::tr("Over 1 flattens the low ground, and under 1 the high."),
                                     .range = {0.1, 6},
                                     .fallback = 2.0,
                                     .step = 0.05});

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return eachValue<1>([range = rangeOf(source), power = source[exponent]](double value) {
            const double span = range.high - range.low;
            return range.low + span * std::pow(std::abs((value - range.low) / span), power);
        });
    }
};

struct TerraceType final : RangedShapeType {
    TerraceType()
        : RangedShapeType("terrace", Tr::tr("Terraces"), Tr::tr("Turns slopes into shelves and steps (terrace)."))
    {}

    Field<int> steps = integer({.key = "steps",
                                .label = Tr::tr("Steps"),
                                .help = Tr::tr("How many there are in the range."),
                                .range = {1, 100},
                                .fallback = 5.0});
    Field<bool> rounded = flag({.key = "rounded",
                                .label = Tr::tr("Round tops"),
                                .help = Tr::tr("Each step is steep at its foot instead of at its top (inverted).")});

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return eachValue<1>(
            [range = rangeOf(source), count = source[steps], isInverted = source[rounded]](double value) {
                const double rise = (range.high - range.low) / count;
                const double place = (std::clamp(value, range.low, range.high) - range.low) / rise;
                const double share = place - std::floor(place);
                return range.low + rise * (std::floor(place) + (isInverted ? share * (2.0 - share) : share * share));
            });
    }
};

struct CurveType final : RangedShapeType {
    CurveType()
        : RangedShapeType(
              "curve", Tr::tr("Reshape"),
              Tr::tr("Gives five heights of the range new heights, with a smooth curve between them (curve)."))
    {}

    std::array<Field<double>, 5> targets{
        target("at_0", Tr::tr("Lowest becomes"), -50.0), target("at_25", Tr::tr("Low becomes"), -10.0),
        target("at_50", Tr::tr("Middle becomes"), 0.0), target("at_75", Tr::tr("High becomes"), 40.0),
        target("at_100", Tr::tr("Highest becomes"), 150.0)};

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        std::array<double, 5> heights{};
        std::ranges::transform(targets, heights.begin(), [&](Field<double> field) { return source[field]; });
        return eachValue<1>([range = rangeOf(source), heights](double value) {
            const double place = 4.0 * std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0);
            const int first = std::isnan(place) ? 0 : static_cast<int>(place);
            const auto at = [&](int offset) { return heights[std::clamp(first + offset, 0, 4)]; };
            const double t = place - first;
            const double cubic = at(2) - at(1) - at(-1) + at(0);
            return ((cubic * t + at(-1) - at(0) - cubic) * t + at(1) - at(-1)) * t + at(0);
        });
    }

private:
    Field<double> target(const QString& key, const QString& label, double fallback)
    {
        return metres(key, label, Tr::tr("The new height of one of five evenly spaced heights in the range."),
                      heightRange, fallback);
    }
};

struct CacheType final : ShapeType {
    CacheType()
        : ShapeType("cache", Tr::tr("Junction", "of wires"),
                    Tr::tr("Passes its input on unchanged, to keep wires tidy (cache)."))
    {}

    Result<OperationPtr> compile(const NodeSource& /*source*/) const override { return eachValue<1>(std::identity()); }
};

} // namespace

QList<const ObjectType*> shapeNodes()
{
    return typesOf<ScaleBiasType, CurveType, ExponentType, TerraceType, ClampType, AbsType, InvertType, CacheType>();
}

} // namespace ww
