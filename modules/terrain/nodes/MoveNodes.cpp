#include "document/CoreTypes.h"
#include "terrain/nodes/Operations.h"
#include "terrain/noise/Fractal.h"

namespace ww {
namespace {

struct MoveType : NodeType {
    MoveType(const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Move, key, label, help)
    {}

    Field<QString> ground = groundInput();

protected:
    /// `move` changes a copy of the places to those at which the ground is to be read.
    template <typename Move>
    static OperationPtr moved(Move move)
    {
        const std::shared_ptr<Operation> made =
            operation([move](const Places& places, Inputs& inputs, std::span<double> values) {
                std::vector<Vec3> points(places.world.begin(), places.world.end());
                move(points, inputs);
                inputs.sampleAt(0, points, values);
            });
        made->detours = 1;
        return made;
    }

    static OperationPtr transformed(const glm::dmat3& matrix, const Vec3& offset)
    {
        return moved([=](std::span<Vec3> points, Inputs& /*inputs*/) {
            for (Vec3& point : points)
                point = matrix * point + offset;
        });
    }
};

struct TranslateType final : MoveType {
    TranslateType() : MoveType("translate", Tr::tr("Move"), Tr::tr("Slides a ground across the map (translate point)."))
    {}

    Field<double> east = metres("east", Tr::tr("East"), Tr::tr("How far east it moves."), mapRange, 0.0, 10.0);
    Field<double> north = metres("north", Tr::tr("North"), Tr::tr("How far north it moves."), mapRange, 0.0, 10.0);

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return transformed(glm::dmat3(1.0), {-source[east], -source[north], 0.0});
    }
};

struct RotateType final : MoveType {
    RotateType()
        : MoveType("rotate", Tr::tr("Turn"), Tr::tr("Turns a ground about the middle of the map (rotate point)."))
    {}

    Field<double> angle = number({.key = "angle_deg",
                                  .label = Tr::tr("Clockwise"),
                                  .help = Tr::tr("How far it turns."),
                                  .unit = Unit::Degree,
                                  .range = {-360, 360},
                                  .fallback = 0.0,
                                  .step = 1.0});

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return transformed(glm::mat3_cast(glm::angleAxis(glm::radians(source[angle]), Vec3(0, 0, 1))), Vec3(0.0));
    }
};

struct ScaleType final : MoveType {
    ScaleType()
        : MoveType("scale", Tr::tr("Widen"),
                   Tr::tr("Stretches a ground sideways, from the middle of the map (scale point)."))
    {}

    Field<double> east = factor("east", Tr::tr("East to west"));
    Field<double> north = factor("north", Tr::tr("North to south"));

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return transformed({1.0 / source[east], 0, 0, 0, 1.0 / source[north], 0, 0, 0, 1.0}, Vec3(0.0));
    }

private:
    Field<double> factor(const QString& key, const QString& label)
    {
        return number({.key = key,
                       .label = label,
                       .help = Tr::tr("How many times as wide it becomes."),
                       .range = {0.05, 50},
                       .fallback = 1.0,
                       .step = 0.05});
    }
};

struct DisplaceType final : MoveType {
    DisplaceType()
        : MoveType("displace", Tr::tr("Push"),
                   Tr::tr("Reads a ground as many metres to the side as two other nodes say (displace)."))
    {}

    Field<QString> east = input("east", Tr::tr("Eastwards"), Tr::tr("How far to the east the ground is read."));
    Field<QString> north = input("north", Tr::tr("Northwards"), Tr::tr("How far to the north the ground is read."));

    Result<OperationPtr> compile(const NodeSource& /*source*/) const override
    {
        return moved([](std::span<Vec3> points, Inputs& inputs) {
            const std::span<const double> x = inputs[1];
            const std::span<const double> y = inputs[2];
            for (std::size_t i = 0; i < points.size(); ++i)
                points[i] += Vec3(x[i], y[i], 0.0);
        });
    }
};

struct NoisyMoveType : MoveType {
    using MoveType::MoveType;

    Field<double> strength = metres("strength", Tr::tr("Strength"), Tr::tr("About how far things are moved (power)."),
                                    {0, 20'000}, 200.0, 5.0);
    Field<double> size = metres("feature_size", Tr::tr("Feature size"),
                                Tr::tr("About how far it is from one bend to the next (one over the frequency)."),
                                {1, 100'000}, 1500.0, 10.0);
    Field<int> detail = integer({.key = "detail",
                                 .label = Tr::tr("Detail"),
                                 .help = Tr::tr("How many layers of ever smaller bends there are (roughness)."),
                                 .range = {1, 8},
                                 .fallback = 3.0});
    Field<int> seed = seedField();

protected:
    /// Moves along the first `axes` axes, each by Perlin noise of its own that is read at its own offset.
    OperationPtr stirred(const NodeSource& source, int axes, const glm::dmat3& offsets) const
    {
        const Fractal base{.frequency = 1.0 / source[size], .octaves = source[detail], .seed = source[seed]};
        return moved([=, power = source[strength]](std::span<Vec3> points, Inputs& /*inputs*/) {
            const std::vector<Vec3> start(points.begin(), points.end());
            std::vector<Vec3> shifted(points.size());
            std::vector<double> push(points.size());
            Fractal fractal = base;
            for (int axis = 0; axis < axes; ++axis, ++fractal.seed) {
                std::ranges::transform(start, shifted.begin(),
                                       [&](const Vec3& point) { return point + offsets[axis]; });
                fractal.sample(shifted, push);
                for (std::size_t i = 0; i < points.size(); ++i)
                    points[i][axis] += push[i] * power;
            }
        });
    }
};

struct WarpType final : NoisyMoveType {
    WarpType() : NoisyMoveType("warp", Tr::tr("Bend"), Tr::tr("Makes straight ridges and shores wind (domain warp)."))
    {}

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return stirred(source, 2, glm::dmat3(0.37, 0.61, 0.0, 0.79, 0.23, 0.0, 0.0, 0.0, 0.0) * source[size]);
    }
};

struct TurbulenceType final : NoisyMoveType {
    TurbulenceType()
        : NoisyMoveType("turbulence", Tr::tr("Stir"),
                        Tr::tr("Like Bend, but also in depth, so that noise changes its pattern as well (turbulence)."))
    {}

    Result<OperationPtr> compile(const NodeSource& source) const override
    {
        return stirred(source, 3,
                       glm::dmat3(12414.0, 65124.0, 31337.0, 26519.0, 18128.0, 60493.0, 53820.0, 11213.0, 44845.0)
                           / 65536.0);
    }
};

} // namespace

QList<const ObjectType*> moveNodes()
{
    return typesOf<WarpType, TurbulenceType, TranslateType, RotateType, ScaleType, DisplaceType>();
}

} // namespace ww
