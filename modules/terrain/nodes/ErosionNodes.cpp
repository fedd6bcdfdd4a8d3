#include "core/Parallel.h"
#include "document/CoreTypes.h"
#include "terrain/Erosion.h"
#include "terrain/nodes/Operations.h"

namespace ww {
namespace {

/// Erosion at one place depends on all the others, so it is worked out once, on a grid over a square region. What it
/// took and left is then added to the input, which keeps the detail that is finer than the grid.
struct ErosionType : NodeType {
    ErosionType(const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Erode, key, label, help)
    {}

    Field<QString> ground = groundInput();
    Field<double> amount = number({.key = "amount_percent",
                                   .label = Tr::tr("Amount"),
                                   .help = Tr::tr("How long the weather has had."),
                                   .unit = Unit::Percent,
                                   .range = {0, 100},
                                   .fallback = 50.0,
                                   .step = 1.0});
    Field<double> size = metres("size", Tr::tr("Region"),
                                Tr::tr("The side of the square that is eroded. The effect fades towards its edge."),
                                {100, 100'000}, 8000.0, 50.0);
    Field<int> cells = integer(
        {.key = "cells",
         .label = Tr::tr("Cells"),
         .help = Tr::tr("How many cells there are along the square’s side. Twice as many take five times as long."),
         .range = {32, 1024},
         .fallback = 256.0});
    Field<double> x = metres("x", Tr::tr("East"), Tr::tr("How far east of the middle of the map its middle is."),
                             mapRange, 0.0, 10.0);
    Field<double> y = metres("y", Tr::tr("North"), Tr::tr("How far north of the middle of the map its middle is."),
                             mapRange, 0.0, 10.0);

    [[nodiscard]] bool bakes() const override { return true; }

protected:
    OperationPtr baked(const NodeSource& source,
                       const std::function<void(Grid&, double cellSize, double share)>& erode) const
    {
        const int side = source[cells];
        const double cellSize = source[size] / (side - 1);
        const Vec2 corner = Vec2(source[x], source[y]) - source[size] / 2.0;
        Grid before(side, side);
        inParallel(side, 1, [&](std::size_t line) {
            const auto row = int(line);
            std::vector<Vec3> points(side);
            std::vector<double> heights(side);
            for (int column = 0; column < side; ++column)
                points[column] = source.inputs.surface().toWorld({corner + Vec2(column, row) * cellSize});
            source.inputs.sampleAt(0, points, heights);
            std::ranges::transform(heights, &before.at(0, row), [](double height) {
                return std::abs(height) < 1e6 ? static_cast<float>(height) : 0.0F;
            });
        });

        Grid change = before;
        erode(change, cellSize, source[amount] / 100.0);
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const auto fromEdge =
                    static_cast<float>(std::min({row, column, side - 1 - row, side - 1 - column}) - 1);
                change.at(column, row) = (change.at(column, row) - before.at(column, row))
                                         * glm::smoothstep(0.0F, static_cast<float>(side) / 10.0F, fromEdge);
            }
        }
        return operation([change = std::move(change), corner, cellSize](const Places& places, Inputs& inputs,
                                                                        std::span<double> values) {
            const std::span<const double> heights = inputs[0];
            for (std::size_t i = 0; i < values.size(); ++i)
                values[i] = heights[i] + change.interpolate((places.map[i] - corner) / cellSize);
        });
    }
};

struct HydraulicType final : ErosionType {
    HydraulicType()
        : ErosionType("hydraulic_erosion", Tr::tr("Rain"),
                      Tr::tr("Running water cuts branching valleys (hydraulic erosion)."))
    {}
    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return baked(source, [](Grid& grid, double /*cellSize*/, double share) { erodeByWater(grid, share); });
    }
};

struct ThermalType final : ErosionType {
    ThermalType()
        : ErosionType("thermal_erosion", Tr::tr("Frost"),
                      Tr::tr("Steep rock crumbles, and settles as scree below (thermal erosion)."))
    {}

    Field<double> angle = number({.key = "angle_deg",
                                  .label = Tr::tr("Steepest"),
                                  .help = Tr::tr("The slope at which loose rock comes to rest (talus angle)."),
                                  .unit = Unit::Degree,
                                  .range = {5, 70},
                                  .fallback = 33.0,
                                  .step = 1.0});

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return baked(source, [&](Grid& grid, double cellSize, double share) {
            erodeByFrost(grid, cellSize * std::tan(glm::radians(source[angle])), share);
        });
    }
};

} // namespace

QList<const ObjectType*> erosionNodes()
{
    return typesOf<HydraulicType, ThermalType>();
}

} // namespace ww
