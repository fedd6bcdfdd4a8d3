#pragma once

#include "scene/Shelf.h"
#include "terrain/GroundTypes.h"

namespace ww {

/// One model that stands on the ground.
struct PropType final : PlacedType {
    PropType()
        : PlacedType({.key = "prop",
                      .label = Tr::tr("Placed model"),
                      .help = Tr::tr("One tree, rock or imported model. Nothing is scattered where it stands."),
                      .group = Tr::tr("Scenery"),
                      .file = "scenery.toml",
                      .icon = "model"})
    {}

    Field<QString> model = reference(ModelType::choice(Tr::tr("What stands here."), "spruce"));
    Field<double> size = number({.key = "size_percent",
                                 .label = Tr::tr("Size"),
                                 .help = Tr::tr("How large it is, next to the model’s own size."),
                                 .unit = Unit::Percent,
                                 .range = {1, 10'000},
                                 .fallback = 100.0,
                                 .step = 1.0});
    Field<double> lift = number({.key = "lift",
                                 .label = Tr::tr("Lift"),
                                 .help = Tr::tr("How far over the ground it stands."),
                                 .unit = Unit::Metre,
                                 .range = {-1000, 1000},
                                 .fallback = 0.0});
};

struct ScatterModelType final : ObjectType {
    ScatterModelType()
        : ObjectType(
              {.key = "model_share", .label = Tr::tr("Model"), .help = Tr::tr("One of the models to choose from.")})
    {}

    Field<QString> model = reference(ModelType::choice(Tr::tr("What is scattered."), "spruce"));
    Field<double> share = number({.key = "share",
                                  .label = Tr::tr("Share"),
                                  .help = Tr::tr("How often it is chosen, next to the others."),
                                  .range = {0, 100},
                                  .fallback = 1.0});
};

enum class Habitat { Anywhere, Woods, Open };

struct ScatterType final : ObjectType {
    /// Values within which something is at home, and how far beyond them it thins out.
    struct Band {
        Field<std::optional<double>> low;
        Field<std::optional<double>> high;
        Field<double> falloff;
    };

    explicit ScatterType(const ScatterModelType& modelType)
        : ObjectType({.key = "scatter",
                      .label = Tr::tr("Scatter rule"),
                      .help = Tr::tr("Strews trees, rocks, grass or your own models wherever the ground suits them."),
                      .group = Tr::tr("Scatter rules"),
                      .file = "scenery.toml",
                      .icon = "scatter"})
        , entry(modelType)
    {}

    const ScatterModelType& entry;
    Field<Objects> models = records({.key = "models",
                                     .label = Tr::tr("Models"),
                                     .help = Tr::tr("What is scattered, and how often each is chosen."),
                                     .isTable = true,
                                     .element = &entry});
    Field<double> density =
        number({.key = "per_hectare",
                .label = Tr::tr("Per hectare"),
                .help = Tr::tr("How many stand on 100 by 100 m of ground that suits them fully. A wood has about 150."),
                .range = {0, 20'000},
                .fallback = 20.0,
                .step = 1.0});
    Field<Habitat> habitat = choice<Habitat>(
        {.key = "where",
         .label = Tr::tr("Where"),
         .help = Tr::tr(
             "Woods are set by Forest on the terrain’s output, and by painting. Open ground is neither wood, rock, sand nor snow."),
         .choices = {
             {"anywhere", Tr::tr("On any land")}, {"woods", Tr::tr("In woods")}, {"open", Tr::tr("On open ground")}}});
    Field<double> coverage = number({.key = "coverage_percent",
                                     .label = Tr::tr("Coverage"),
                                     .help = Tr::tr("Under 100 %, they gather in patches that cover about this much."),
                                     .unit = Unit::Percent,
                                     .range = {0, 100},
                                     .fallback = 100.0,
                                     .step = 1.0});
    Field<double> patchSize = number({.key = "patch_size",
                                      .label = Tr::tr("Patch size"),
                                      .help = Tr::tr("About how far it is from one patch to the next."),
                                      .unit = Unit::Metre,
                                      .range = {2, 20'000},
                                      .fallback = 200.0,
                                      .step = 1.0,
                                      .appliesTo = [this](const Object& rule) { return rule.get(coverage) < 100.0; }});
    Field<double> size = number({.key = "size_percent",
                                 .label = Tr::tr("Size"),
                                 .help = Tr::tr("How large they are, next to the models’ own size."),
                                 .unit = Unit::Percent,
                                 .range = {5, 2000},
                                 .fallback = 100.0,
                                 .step = 1.0});
    Field<double> variety = number({.key = "variety_percent",
                                    .label = Tr::tr("Variety"),
                                    .help = Tr::tr("How much larger or smaller one may be."),
                                    .unit = Unit::Percent,
                                    .range = {0, 90},
                                    .fallback = 30.0,
                                    .step = 1.0});
    Band height = band("height", {}, {Tr::tr("Height from"), Tr::tr("Height up to"), Tr::tr("Height falloff")},
                       Tr::tr("The height of the ground."), Unit::Metre, {-12'000, 12'000}, 10.0);
    Band slope = band("slope", "_deg", {Tr::tr("Slope from"), Tr::tr("Slope up to"), Tr::tr("Slope falloff")},
                      Tr::tr("Level ground is 0°, and rock shows from about 38°."), Unit::Degree, {0, 90}, 5.0);
    Band moisture =
        band("moisture", "_percent", {Tr::tr("Moisture from"), Tr::tr("Moisture up to"), Tr::tr("Moisture falloff")},
             Tr::tr("The terrain’s wetness. Under 20 % there is desert."), Unit::Percent, {0, 100}, 10.0);
    Band temperature =
        band("temperature", "_c", {Tr::tr("Warmth from"), Tr::tr("Warmth up to"), Tr::tr("Warmth falloff")},
             Tr::tr("The summer’s temperature: 10 °C at the tree line, and a degree more for each 150 m under it."),
             Unit::Celsius, {-60, 80}, 1.0);
    Field<int> seed = integer({.key = "seed",
                               .label = Tr::tr("Seed"),
                               .help = Tr::tr("Each number gives other places."),
                               .range = {0, 999'999}});

private:
    Band band(const QString& key, const QString& suffix, const QStringList& labels, const QString& help, Unit unit,
              Range range, double falloff);
};

struct GroundTextureType final : ObjectType {
    GroundTextureType()
        : ObjectType({.key = "ground_texture",
                      .label = Tr::tr("Ground texture"),
                      .help = Tr::tr("Your own picture, repeated over one of the ground’s materials."),
                      .group = Tr::tr("Ground pictures"),
                      .file = "scenery.toml",
                      .icon = "picture"})
    {}

    Field<QString> file = asset({.key = "file",
                                 .label = Tr::tr("Picture"),
                                 .help = Tr::tr("A PNG or JPEG. Its edges need not match."),
                                 .unsetLabel = Tr::tr("None yet"),
                                 .filter = "*.png *.jpg *.jpeg *.bmp"});
    Field<Material> material = choice<Material>({.key = "material",
                                                 .label = Tr::tr("Material"),
                                                 .help = Tr::tr("What it replaces, wherever that lies."),
                                                 .choices = materialChoices()});
    Field<double> size = number({.key = "size",
                                 .label = Tr::tr("Width"),
                                 .help = Tr::tr("How much ground the picture covers before it repeats."),
                                 .unit = Unit::Metre,
                                 .range = {0.25, 1000},
                                 .fallback = 6.0,
                                 .step = 0.25});
};

struct AerialPhotoType final : ObjectType {
    AerialPhotoType()
        : ObjectType({.key = "aerial_photo",
                      .label = Tr::tr("Aerial photo"),
                      .help = Tr::tr("Colours the ground, in its place on Earth."),
                      .group = Tr::tr("Ground pictures"),
                      .file = "scenery.toml",
                      .icon = "picture"})
    {}

    Field<QString> file = asset({.key = "file",
                                 .label = Tr::tr("File"),
                                 .help = Tr::tr("One of the files that have been imported into the scenario.")});
    Field<double> strength = number({.key = "strength_percent",
                                     .label = Tr::tr("Strength"),
                                     .help = Tr::tr("How much it hides the ground’s own materials."),
                                     .unit = Unit::Percent,
                                     .range = {0, 100},
                                     .fallback = 100.0,
                                     .step = 1.0});
    Field<QString> credit =
        text({.key = "credit",
              .label = Tr::tr("Credit"),
              .help = Tr::tr("Who made the data. Every view of the ground shows it, as mapping agencies require.")});
};

/// What stands and shows on the ground without changing its shape.
struct SceneryTypes {
    PropType prop;
    ScatterModelType scatterModel;
    ScatterType scatter{scatterModel};
    GroundTextureType texture;
    AerialPhotoType photo;
};

[[nodiscard]] const SceneryTypes& sceneryTypes();

} // namespace ww
