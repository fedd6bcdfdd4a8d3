#pragma once

#include "document/CoreTypes.h"
#include "document/Document.h"

namespace ww {

enum class Brush { Raise, Lower, Smooth, Flatten, Ramp, Paint };
enum class Material { Meadow, Forest, Rock, Sand, Snow };
inline constexpr std::size_t materialCount = 5;

[[nodiscard]] QList<Choice> materialChoices();

struct StrokePointType final : LocatedType {
    StrokePointType()
        : LocatedType(
              {.key = "stroke_point", .label = Tr::tr("Point"), .help = Tr::tr("A place that the brush passed.")})
    {}
};

/// One drag of a brush. It is kept as it was made, so it reads in a diff, and survives a change of the ground under it.
struct StrokeType final : ObjectType {
    explicit StrokeType(const StrokePointType& pointType)
        : ObjectType({.key = "stroke",
                      .label = Tr::tr("Brush stroke"),
                      .help = Tr::tr("A change of the ground by hand. It lies on top of the terrain graph."),
                      .group = Tr::tr("Sculpting"),
                      .file = "sculpting.toml",
                      .icon = "brush"})
        , point(pointType)
    {}

    const StrokePointType& point;
    Field<int> order = integer({.key = "order",
                                .label = Tr::tr("Order", "sequence"),
                                .help = Tr::tr("Strokes are applied from the lowest number up."),
                                .range = {0, 1e9}});
    Field<Brush> brush = choice<Brush>({.key = "brush",
                                        .label = Tr::tr("Brush"),
                                        .help = Tr::tr("What it does to the ground."),
                                        .choices = {{"raise", Tr::tr("Raise")},
                                                    {"lower", Tr::tr("Lower")},
                                                    {"smooth", Tr::tr("Smooth")},
                                                    {"flatten", Tr::tr("Flatten")},
                                                    {"ramp", Tr::tr("Ramp")},
                                                    {"paint", Tr::tr("Paint")}}});
    Field<Material> material = choice<Material>({.key = "material",
                                                 .label = Tr::tr("Material"),
                                                 .help = Tr::tr("What is painted. Meadow also clears forest."),
                                                 .choices = materialChoices(),
                                                 .appliesTo = with({Brush::Paint})});
    Field<double> radius = number({.key = "radius",
                                   .label = Tr::tr("Radius"),
                                   .help = Tr::tr("How far to each side it reaches."),
                                   .unit = Unit::Metre,
                                   .range = {2, 5000},
                                   .fallback = 150.0,
                                   .step = 2.0});
    Field<double> rise = number({.key = "by",
                                 .label = Tr::tr("By", "how much"),
                                 .help = Tr::tr("How far it moves the ground in its middle."),
                                 .unit = Unit::Metre,
                                 .range = {0, 2000},
                                 .fallback = 25.0,
                                 .step = 1.0,
                                 .appliesTo = with({Brush::Raise, Brush::Lower})});
    Field<double> strength = number({.key = "strength_percent",
                                     .label = Tr::tr("Strength"),
                                     .help = Tr::tr("How much of its effect it has."),
                                     .unit = Unit::Percent,
                                     .range = {0, 100},
                                     .fallback = 100.0,
                                     .step = 1.0,
                                     .appliesTo = with({Brush::Smooth, Brush::Flatten, Brush::Ramp, Brush::Paint})});
    Field<double> height = number({.key = "height",
                                   .label = Tr::tr("Height"),
                                   .help = Tr::tr("The height that it levels to, or that a ramp starts at."),
                                   .unit = Unit::Metre,
                                   .range = {-12'000, 12'000},
                                   .fallback = 0.0,
                                   .appliesTo = with({Brush::Flatten, Brush::Ramp})});
    Field<double> endHeight = number({.key = "end_height",
                                      .label = Tr::tr("End height"),
                                      .help = Tr::tr("The height that the ramp ends at."),
                                      .unit = Unit::Metre,
                                      .range = {-12'000, 12'000},
                                      .fallback = 0.0,
                                      .appliesTo = with({Brush::Ramp})});
    Field<Objects> points = records({.key = "points",
                                     .label = Tr::tr("Points"),
                                     .help = Tr::tr("The way that the brush went."),
                                     .element = &point});

    [[nodiscard]] std::vector<Vec2> lineOf(const Object& stroke) const;

private:
    std::function<bool(const Object&)> with(const QList<Brush>& brushes)
    {
        return [this, brushes](const Object& stroke) { return brushes.contains(stroke.get(brush)); };
    }
};

struct LakeType final : LocatedType {
    LakeType()
        : LocatedType({.key = "lake",
                       .label = Tr::tr("Lake"),
                       .help = Tr::tr("Fills the hollow that it is placed in."),
                       .group = Tr::tr("Lakes"),
                       .file = "terrain.toml",
                       .icon = "lake"})
    {}

    Field<double> depth = number({.key = "depth",
                                  .label = Tr::tr("Depth here"),
                                  .help = Tr::tr("How far the surface is above the ground at its badge."),
                                  .unit = Unit::Metre,
                                  .range = {0.1, 2000},
                                  .fallback = 4.0});
    Field<double> reach = number({.key = "reach",
                                  .label = Tr::tr("Reach"),
                                  .help = Tr::tr("The water goes no further from its badge than this, each way."),
                                  .unit = Unit::Metre,
                                  .range = {20, 50'000},
                                  .fallback = 1000.0,
                                  .step = 10.0});
};

/// The layers that lie on the terrain graph.
struct GroundTypes {
    StrokePointType strokePoint;
    StrokeType stroke{strokePoint};
    LakeType lake;
};

[[nodiscard]] const GroundTypes& groundTypes();

} // namespace ww
