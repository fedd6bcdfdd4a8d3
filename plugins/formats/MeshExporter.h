#pragma once

#include "formats/Splitting.h"

namespace ww::formats {

enum class Split { None, Object, Size };

/// What the formats of meshes have in common: their options, and all but the writing.
struct MeshExporter final : Exporter {
    struct Dialect {
        QString suffix; ///< Empty for a folder.
        Welded::Colouring colouring = Welded::Colouring::Either;
        Rates rates;
        std::function<Status(const Export&, const Batch&, const QString& fileName, const Progress&)> write;
    };

    MeshExporter(const QString& key, const QString& label, const QString& help, Dialect ownDialect)
        : Exporter({key, label, help, Tr::tr("Meshes and maps"), {}, {}, "model"},
                   {.suffix = ownDialect.suffix,
                    .takesSelection = true,
                    .onlyForAll = {"terrain", "margin", "plants", "vehicles"}})
        , dialect(std::move(ownDialect))
    {}

    Status write(const Export& out) const override;

    Dialect dialect;
    Field<bool> hasTerrain = flag({.key = "terrain",
                                   .label = Tr::tr("Terrain"),
                                   .help = Tr::tr("The ground around all that is placed."),
                                   .fallback = true});
    Field<double> margin = number({.key = "margin",
                                   .label = Tr::tr("Terrain around things"),
                                   .help = Tr::tr("How far the terrain goes beyond what is placed, at least."),
                                   .unit = Unit::Metre,
                                   .range = {0, 50'000},
                                   .fallback = 300.0,
                                   .appliesTo = [this](const Object& chosen) { return chosen.get(hasTerrain); }});
    Field<bool> hasPlants = flag({.key = "plants",
                                  .label = Tr::tr("Scattered plants"),
                                  .help = Tr::tr("The trees, bushes and rocks on the terrain near what is placed."),
                                  .appliesTo = [this](const Object& chosen) { return chosen.get(hasTerrain); }});
    Field<bool> hasMovers = flag({.key = "vehicles",
                                  .label = Tr::tr("Vehicles and people"),
                                  .help = Tr::tr("All that moves, where it is before a run.")});
    std::array<Field<double>, 3> offset = offsetOptions();
    Field<std::optional<double>> tolerance = optionalNumber(
        {.key = "simplify",
         .label = Tr::tr("Simplify within"),
         .help = Tr::tr("Removes the triangles that a surface can do without, and still keep within so many metres."),
         .unit = Unit::Metre,
         .range = {0.001, 100},
         .unsetLabel = Tr::tr("Every triangle is kept")});
    Field<Split> split = choice<Split>(
        {.key = "split",
         .label = Tr::tr("Split", "noun"),
         .help = Tr::tr("Each part can be opened by itself."),
         .choices = {{"none", Tr::tr("Not at all")}, {"object", Tr::tr("By object")}, {"size", Tr::tr("By size")}}});
    Field<double> budget =
        number({.key = "size_mb",
                .label = Tr::tr("Megabytes in a part"),
                .help = Tr::tr("When it is split by size, no part is larger than this."),
                .range = {0.05, 2000},
                .fallback = 20.0,
                .appliesTo = [this](const Object& chosen) { return chosen.get(split) == Split::Size; }});
};

/// Adds the numbers of objects, vertices and triangles of batches that have been written. What is repeated counts once
/// where the format `hasInstances`.
void countMeshes(const Export& out, std::span<const Batch> batches, bool hasInstances);

} // namespace ww::formats
