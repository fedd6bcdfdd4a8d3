#pragma once

#include "document/CoreTypes.h"
#include "terrain/Groups.h"
#include "terrain/noise/Fractal.h"

namespace ww {

/// What the three kinds of noise have in common. Their values are libnoise's, times the height.
struct NoiseType : NodeType {
    NoiseType(Fractal::Shape noiseShape, const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Source, key, label, help)
        , shape(noiseShape)
    {}
    Result<OperationPtr> compile(const NodeSource& source) const override;

    /// That of the hills that a new scenario starts with.
    static constexpr double firstHeight = 40.0;

    Fractal::Shape shape;
    Field<double> height =
        metres("height", Tr::tr("Height"), Tr::tr("About how far the ground rises above zero, and falls below it."),
               {0, 5000}, 60.0);
    Field<double> featureSize = metres(
        "feature_size", Tr::tr("Feature size"),
        Tr::tr("About how far it is from one hill to the next (one over the frequency)."), {1, 100'000}, 2000.0, 10.0);
    /// Ridged noise has none.
    std::optional<Field<double>> roughness = roughnessField();
    Field<int> detail = integer({.key = "detail",
                                 .label = Tr::tr("Detail"),
                                 .help = Tr::tr("How many layers of ever smaller bumps there are (octaves)."),
                                 .range = {1, 12},
                                 .fallback = 6.0});
    Field<double> lacunarity =
        number({.key = "layer_ratio",
                .label = Tr::tr("Layer ratio"),
                .help = Tr::tr("How many times smaller each layer’s bumps are than the one before (lacunarity)."),
                .range = {1.5, 3},
                .fallback = 2.0,
                .step = 0.01});
    Field<int> seed = seedField();

private:
    std::optional<Field<double>> roughnessField()
    {
        if (shape == Fractal::Shape::Ridged)
            return {};
        return number({.key = "roughness",
                       .label = Tr::tr("Roughness"),
                       .help = Tr::tr("How strong each layer of bumps is, next to the one before (persistence)."),
                       .range = {0, 1},
                       .fallback = 0.45,
                       .step = 0.01});
    }
};

/// What real ground has in common: a file that was imported, and whom to thank for it.
struct FileNodeType : NodeType {
    FileNodeType(const QString& key, const QString& label, const QString& help)
        : NodeType(NodeGroup::Source, key, label, help)
    {}

    Field<QString> file = asset({.key = "file",
                                 .label = Tr::tr("File"),
                                 .help = Tr::tr("One of the files that have been imported into the scenario.")});
    Field<QString> credit =
        text({.key = creditKey,
              .label = Tr::tr("Credit"),
              .help = Tr::tr("Who made the data. Every view of the ground shows it, as mapping agencies require."),
              .isCosmetic = true});
};

struct ElevationFileType final : FileNodeType {
    ElevationFileType()
        : FileNodeType("elevation_file", Tr::tr("Elevation file"), Tr::tr("Real ground, in its place on Earth."))
    {}
    Result<OperationPtr> compile(const NodeSource& source) const override;
};

struct HeightmapType final : FileNodeType {
    HeightmapType()
        : FileNodeType("heightmap", Tr::tr("Heightmap image"),
                       Tr::tr("Ground from a grey picture, where white is high."))
    {}
    Result<OperationPtr> compile(const NodeSource& source) const override;

    Field<double> size = metres("size", Tr::tr("Width"),
                                Tr::tr("How wide the picture is on the ground, from its first pixel to its last."),
                                {1, 500'000}, 4000.0, 10.0);
    Field<double> black = metres("black", Tr::tr("Black is"), Tr::tr("The height of a black pixel."), heightRange, 0.0);
    Field<double> white =
        metres("white", Tr::tr("White is"), Tr::tr("The height of a white pixel."), heightRange, 400.0);
    Field<double> x = metres("x", Tr::tr("East"), Tr::tr("How far east of the middle of the map its middle is."),
                             mapRange, 0.0, 10.0);
    Field<double> y = metres("y", Tr::tr("North"), Tr::tr("How far north of the middle of the map its middle is."),
                             mapRange, 0.0, 10.0);
};

/// The output's inputs, in their order.
enum class Channel { Height, Moisture, Temperature, Rock, Sand, Snow };
inline constexpr std::size_t channelCount = 6;

struct OutputType final : GraphItemType {
    OutputType()
        : GraphItemType("terrain_output", Tr::tr("Output"), Tr::tr("The ground of the world, its climate and its sea."),
                        {})
    {}

    Field<QString> ground = input("ground", Tr::tr("Ground"), Tr::tr("The node whose heights become the ground."));
    Field<QString> moistureMap = input("moisture", Tr::tr("More moisture"),
                                       Tr::tr("Is added to the wetness, where 1 is 100 %. A mask makes a place wet."));
    Field<QString> temperatureMap = input(
        "temperature", Tr::tr("More warmth"),
        Tr::tr(
            "Degrees Celsius that are added to the temperature. Each lifts the tree line and the snow line by 150 m."));
    Field<QString> rockMask = input("rock", Tr::tr("Rock mask"), Tr::tr("The ground is bare rock where this is 1."));
    Field<QString> sandMask = input("sand", Tr::tr("Sand mask"), Tr::tr("The ground is sand where this is 1."));
    Field<QString> snowMask = input("snow", Tr::tr("Snow mask"), Tr::tr("Snow lies where this is 1."));
    Field<std::optional<double>> seaLevel =
        optionalNumber({.key = "sea_level",
                        .label = Tr::tr("Sea level"),
                        .help = Tr::tr("Everything lower than this is under water. Leave it empty for no sea."),
                        .unit = Unit::Metre,
                        .range = NodeType::heightRange,
                        .step = 1.0,
                        .unsetLabel = Tr::tr("No sea")});
    Field<double> forest =
        number({.key = "forest_percent",
                .label = Tr::tr("Forest"),
                .help = Tr::tr("About how much of the gentle, moist ground under the tree line is wooded."),
                .unit = Unit::Percent,
                .range = {0, 100},
                .fallback = 45.0,
                .step = 1.0});
    Field<double> wetness =
        number({.key = "wetness_percent",
                .label = Tr::tr("Wetness"),
                .help = Tr::tr("The moisture everywhere. Grass dries out under 50 %, and under 20 % there is desert."),
                .unit = Unit::Percent,
                .range = {0, 100},
                .fallback = 65.0,
                .step = 1.0});
    Field<double> treeLine =
        metres("tree_line", Tr::tr("Tree line"), Tr::tr("The height at which forest and meadow give way to heath."),
               {-1000, 9000}, 900.0, 10.0);
    Field<double> snowLine = metres("snow_line", Tr::tr("Snow line"), Tr::tr("The height above which snow lies."),
                                    {-1000, 9000}, 1600.0, 10.0);
};

/// A titled box on the canvas, with a note. Moving it moves the nodes on it.
struct FrameType final : GraphItemType {
    FrameType()
        : GraphItemType(
              "terrain_frame", Tr::tr("Frame"),
              Tr::tr("Holds nodes that belong together, and shows its note. It changes nothing in the world."), {})
    {}

    Field<double> width = canvas("canvas_width", Tr::tr("Width on the graph"), 460.0);
    Field<double> height = canvas("canvas_height", Tr::tr("Height on the graph"), 220.0);
};

/// The built-in types of the graph that other code names.
struct Nodes {
    NoiseType perlin{Fractal::Shape::Perlin, "perlin", Tr::tr("Rolling hills"),
                     Tr::tr("Gentle hills and hollows (Perlin noise).")};
    NoiseType billow{Fractal::Shape::Billow, "billow", Tr::tr("Rounded hills"),
                     Tr::tr("Round tops with creases between them (billow noise).")};
    NoiseType ridged{Fractal::Shape::Ridged, "ridged", Tr::tr("Ridges"),
                     Tr::tr("Sharp crests, like those of mountains (ridged multifractal noise).")};
    ElevationFileType elevationFile;
    HeightmapType heightmap;
    GroupType group;
    GroupUseType groupUse;
    GroupInputType groupInput;
    OutputType output;
    FrameType frame;

    /// These, and all the others.
    [[nodiscard]] QList<const ObjectType*> all() const;
};

[[nodiscard]] const Nodes& nodes();

} // namespace ww
