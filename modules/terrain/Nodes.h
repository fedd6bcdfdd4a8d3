#pragma once

#include "document/Schema.h"
#include "geo/Raster.h"
#include "terrain/NodeType.h"

namespace ww {

/// What the three kinds of noise have in common. Their values are libnoise's, times the height.
struct NoiseType : NodeType {
    using NodeType::NodeType;

    Field<double> height = number({.key = "height",
                                   .label = Tr::tr("Height"),
                                   .help = Tr::tr("About how far the ground rises above zero, and falls below it."),
                                   .unit = Unit::Metre,
                                   .range = {0, 5000},
                                   .fallback = 60.0,
                                   .step = 1.0});
    Field<double> featureSize =
        number({.key = "feature_size",
                .label = Tr::tr("Feature size"),
                .help = Tr::tr("About how far it is from one hill to the next (one over the frequency)."),
                .unit = Unit::Metre,
                .range = {1, 100'000},
                .fallback = 2000.0,
                .step = 10.0});
    Field<int> detail = integer({.key = "detail",
                                 .label = Tr::tr("Detail"),
                                 .help = Tr::tr("How many layers of ever smaller bumps there are (octaves)."),
                                 .range = {1, 12},
                                 .fallback = 6.0});
    Field<int> seed = integer({.key = "seed",
                               .label = Tr::tr("Seed"),
                               .help = Tr::tr("Each number gives another landscape of the same kind."),
                               .range = {0, 999'999}});
};

struct RoughNoiseType : NoiseType {
    using NoiseType::NoiseType;

    Field<double> roughness =
        number({.key = "roughness",
                .label = Tr::tr("Roughness"),
                .help = Tr::tr("How strong each layer of bumps is, next to the one before (persistence)."),
                .range = {0, 1},
                .fallback = 0.45,
                .step = 0.01});
};

struct PerlinType final : RoughNoiseType {
    PerlinType() : RoughNoiseType("perlin", Tr::tr("Rolling hills"), Tr::tr("Gentle hills and hollows (Perlin noise)."))
    {}
    Result<OperationPtr> compile(const Object& node, const Document& document) const override;
};

struct BillowType final : RoughNoiseType {
    BillowType()
        : RoughNoiseType("billow", Tr::tr("Rounded hills"),
                         Tr::tr("Round tops with creases between them (billow noise)."))
    {}
    Result<OperationPtr> compile(const Object& node, const Document& document) const override;
};

struct RidgedType final : NoiseType {
    RidgedType()
        : NoiseType("ridged", Tr::tr("Ridges"),
                    Tr::tr("Sharp crests, like those of mountains (ridged multifractal noise)."))
    {}
    Result<OperationPtr> compile(const Object& node, const Document& document) const override;
};

struct ScaleBiasType final : NodeType {
    ScaleBiasType()
        : NodeType("scale_bias", Tr::tr("Stretch and lift"),
                   Tr::tr("Multiplies heights, and then raises them (scale and bias)."))
    {}
    Result<OperationPtr> compile(const Object& node, const Document& document) const override;

    Field<QString> ground = input("ground", Tr::tr("Ground"), Tr::tr("The heights to change."));
    Field<double> scale =
        number({.key = "scale",
                .label = Tr::tr("Stretch"),
                .help = Tr::tr("Heights are multiplied by this. A negative number turns hills into hollows."),
                .range = {-100, 100},
                .fallback = 1.0,
                .step = 0.01});
    Field<double> bias = number({.key = "bias",
                                 .label = Tr::tr("Lift"),
                                 .help = Tr::tr("This is then added to every height."),
                                 .unit = Unit::Metre,
                                 .range = {-10'000, 10'000},
                                 .fallback = 0.0,
                                 .step = 1.0});
};

struct AddType final : NodeType {
    AddType() : NodeType("add", Tr::tr("Add"), Tr::tr("Puts one ground on top of another.")) {}
    Result<OperationPtr> compile(const Object& node, const Document& document) const override;

    Field<QString> first = input("first", Tr::tr("First"), Tr::tr("One of the two grounds."));
    Field<QString> second = input("second", Tr::tr("Second"), Tr::tr("The other ground."));
};

struct SelectType final : NodeType {
    SelectType()
        : NodeType("select", Tr::tr("Select"),
                   Tr::tr("Uses one ground where a guide is low, and another where it is high."))
    {}
    Result<OperationPtr> compile(const Object& node, const Document& document) const override;

    Field<QString> low =
        input("low", Tr::tr("Where low"), Tr::tr("The ground that is used where the guide is under the threshold."));
    Field<QString> high =
        input("high", Tr::tr("Where high"), Tr::tr("The ground that is used where the guide is over the threshold."));
    Field<QString> guide =
        input("guide", Tr::tr("Guide"), Tr::tr("The heights that decide between the two (the control)."));
    Field<double> threshold = number({.key = "threshold",
                                      .label = Tr::tr("Threshold"),
                                      .help = Tr::tr("The guide’s height at which one ground gives way to the other."),
                                      .unit = Unit::Metre,
                                      .range = {-10'000, 10'000},
                                      .fallback = 0.0,
                                      .step = 1.0});
    Field<double> blend = number(
        {.key = "blend",
         .label = Tr::tr("Blend"),
         .help = Tr::tr("How far to each side of the threshold the two are mixed (edge falloff). Zero makes a cliff."),
         .unit = Unit::Metre,
         .range = {0, 5000},
         .fallback = 25.0,
         .step = 1.0});
};

enum class HeightUnit { FromFile, Metre, Foot, UsFoot };

struct ElevationFileType final : NodeType {
    ElevationFileType() : NodeType("elevation_file", Tr::tr("Elevation file"), Tr::tr("Real ground, from a GeoTIFF."))
    {}
    Result<OperationPtr> compile(const Object& node, const Document& document) const override;

    Field<QString> source =
        asset({.key = "file",
               .label = Tr::tr("File"),
               .help = Tr::tr("One of the elevation files that have been imported into the scenario.")});
    Field<QString> crs =
        text({.key = "crs",
              .label = Tr::tr("Coordinate system"),
              .help = Tr::tr("An EPSG code such as EPSG:32632, for a file that names none or the wrong one."),
              .unsetLabel = Tr::tr("As the file says")});
    Field<HeightUnit> heightUnit =
        choice<HeightUnit>({.key = "height_unit",
                            .label = Tr::tr("Height unit"),
                            .help = Tr::tr("The unit of the file’s heights. A file that names none is read as metres."),
                            .choices = {{"file", Tr::tr("As the file says")},
                                        {"m", Tr::tr("Metres")},
                                        {"ft", Tr::tr("Feet")},
                                        {"us-ft", Tr::tr("US survey feet")}}});

    Result<RasterOptions> options(const Object& node) const;
};

struct OutputType final : GraphItemType {
    OutputType()
        : GraphItemType("terrain_output", Tr::tr("Output"),
                        Tr::tr("The ground of the world: whatever is connected here."), {})
    {}

    Field<QString> ground = input("ground", Tr::tr("Ground"), Tr::tr("The node whose heights become the ground."));
    Field<double> forest = number({.key = "forest_percent",
                                   .label = Tr::tr("Forest"),
                                   .help = Tr::tr("About how much of the gentle ground under the tree line is wooded."),
                                   .unit = Unit::Percent,
                                   .range = {0, 100},
                                   .fallback = 45.0,
                                   .step = 1.0});
    Field<double> treeLine = number({.key = "tree_line",
                                     .label = Tr::tr("Tree line"),
                                     .help = Tr::tr("The height at which forest and meadow give way to heath."),
                                     .unit = Unit::Metre,
                                     .range = {-1000, 9000},
                                     .fallback = 900.0,
                                     .step = 10.0});
    Field<double> snowLine = number({.key = "snow_line",
                                     .label = Tr::tr("Snow line"),
                                     .help = Tr::tr("The height above which snow lies."),
                                     .unit = Unit::Metre,
                                     .range = {-1000, 9000},
                                     .fallback = 1600.0,
                                     .step = 10.0});
};

/// The built-in node types.
struct Nodes {
    PerlinType perlin;
    BillowType billow;
    RidgedType ridged;
    ElevationFileType elevationFile;
    ScaleBiasType scaleBias;
    AddType add;
    SelectType select;
    OutputType output;

    [[nodiscard]] QList<const ObjectType*> all() const
    {
        return {&perlin, &billow, &ridged, &elevationFile, &scaleBias, &add, &select, &output};
    }
};

[[nodiscard]] const Nodes& nodes();

} // namespace ww
