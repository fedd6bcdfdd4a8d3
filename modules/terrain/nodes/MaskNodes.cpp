#include "document/CoreTypes.h"
#include "terrain/nodes/Operations.h"

namespace ww {
namespace {

struct HeightMaskType final : NodeType {
    HeightMaskType()
        : NodeType(NodeGroup::Mask, "height_mask", Tr::tr("Where the height is"),
                   Tr::tr("Gives 1 where a ground is within a range of heights, and else 0 (height mask)."))
    {}

    Field<QString> ground = groundInput();
    Field<double> low = metres("low", Tr::tr("From"), Tr::tr("The lowest height that counts."), heightRange, 20.0);
    Field<double> high = metres("high", Tr::tr("To"), Tr::tr("The highest height that counts."), heightRange, 10'000.0);
    Field<double> falloff =
        metres("falloff", Tr::tr("Fade"), Tr::tr("How far outside the range it has faded to 0."), {0, 5000}, 20.0);

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return eachValue<1>([from = source[low], to = source[high], fade = source[falloff]](double value) {
            return withinRange(value, from, to, fade);
        });
    }
};

struct SlopeMaskType final : NodeType {
    SlopeMaskType()
        : NodeType(NodeGroup::Mask, "slope_mask", Tr::tr("Where the slope is"),
                   Tr::tr("Gives 1 where a ground is within a range of steepness, and else 0 (slope mask)."))
    {}

    Field<QString> ground = groundInput();
    Field<double> low = degrees("low_deg", Tr::tr("From"), Tr::tr("The gentlest slope that counts."), 20.0);
    Field<double> high = degrees("high_deg", Tr::tr("To"), Tr::tr("The steepest slope that counts."), 90.0);
    Field<double> falloff =
        degrees("falloff_deg", Tr::tr("Fade"), Tr::tr("How far outside the range it has faded to 0."), 5.0);
    Field<double> reach = metres(
        "reach", Tr::tr("Measured over"),
        Tr::tr("The distance over which the slope is taken. A longer one overlooks small bumps."), {1, 2000}, 20.0);

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        const std::shared_ptr<Operation> made =
            operation([from = source[low], to = source[high], fade = source[falloff],
                       step = source[reach]](const Places& places, Inputs& inputs, std::span<double> values) {
                const std::size_t count = places.size();
                std::vector<Vec3> beside(2 * count);
                for (std::size_t i = 0; i < count; ++i) {
                    beside[i] = inputs.surface().toWorld({inputs.surface().beside(places.map[i], {step, 0.0})});
                    beside[count + i] = inputs.surface().toWorld({inputs.surface().beside(places.map[i], {0.0, step})});
                }
                std::vector<double> heights(beside.size());
                inputs.sampleAt(0, beside, heights);
                const std::span<const double> here = inputs[0];
                for (std::size_t i = 0; i < count; ++i)
                    values[i] = withinRange(
                        glm::degrees(std::atan(glm::length(Vec2(heights[i], heights[count + i]) - here[i]) / step)),
                        from, to, fade);
            });
        made->detours = 2;
        return OperationPtr(made);
    }

private:
    Field<double> degrees(const QString& key, const QString& label, const QString& help, double fallback)
    {
        return number({.key = key,
                       .label = label,
                       .help = help,
                       .unit = Unit::Degree,
                       .range = {0, 90},
                       .fallback = fallback,
                       .step = 1.0});
    }
};

struct RegionMaskType final : NodeType {
    RegionMaskType()
        : NodeType(NodeGroup::Mask, "region_mask", Tr::tr("Region"),
                   Tr::tr("Gives 1 within a circle or along a strip of the map, and else 0 (region mask)."))
    {}

    Field<double> radius =
        metres("radius", Tr::tr("Radius"), Tr::tr("How far from its middle it is 1."), {0, 500'000}, 600.0, 10.0);
    Field<double> falloff =
        metres("falloff", Tr::tr("Fade"), Tr::tr("How much further out it has faded to 0."), {0, 500'000}, 600.0, 10.0);
    Field<double> length = metres("length", Tr::tr("Length"),
                                  Tr::tr("Draws the circle out into a strip this much longer."), {0, 1e6}, 0.0, 20.0);
    Field<double> heading = number({.key = "heading_deg",
                                    .label = Tr::tr("Heading"),
                                    .help = Tr::tr("The way that a strip runs, clockwise from north."),
                                    .unit = Unit::Degree,
                                    .range = {0, 360},
                                    .fallback = 90.0,
                                    .step = 1.0});
    Field<double> x = metres("x", Tr::tr("East"), Tr::tr("How far east of the middle of the map its middle is."),
                             mapRange, 0.0, 10.0);
    Field<double> y = metres("y", Tr::tr("North"), Tr::tr("How far north of the middle of the map its middle is."),
                             mapRange, 0.0, 10.0);

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        const Vec2 middle(source[x], source[y]);
        const Vec2 half = turnedClockwise({0.0, source[length] / 2.0}, glm::radians(source[heading]));
        return OperationPtr(
            operation([from = middle - half, to = middle + half, full = source[radius],
                       fade = source[falloff]](const Places& places, Inputs& /*inputs*/, std::span<double> values) {
                std::ranges::transform(places.map, values.begin(), [&](const Vec2& xy) {
                    return withinRange(glm::distance(xy, glm::mix(from, to, closestOnSegment(xy, from, to))), 0.0, full,
                                       fade);
                });
            }));
    }
};

} // namespace

QList<const ObjectType*> maskNodes()
{
    return typesOf<HeightMaskType, SlopeMaskType, RegionMaskType>();
}

} // namespace ww
