#pragma once

#include "extension/Layer.h"
#include "scene/Shelf.h"

namespace ww {

/// Copies of one model beside a line.
struct RowType final : AnchoredType {
    RowType()
        : AnchoredType(
              {.key = "row",
               .label = Tr::tr("Row of models"),
               .help = Tr::tr("Poles, a fence or an avenue: one model, repeated beside a line from its badge onward."),
               .group = Tr::tr("Scenery"),
               .file = "scenery.toml",
               .icon = "row"},
              PathType::family, Tr::tr("Line"))
    {}

    static constexpr int maxCopies = 20'000;

    Field<QString> model = reference(ModelType::choice(Tr::tr("What is repeated."), "pole"));
    Field<std::optional<double>> length = optionalNumber({.key = "length",
                                                          .label = Tr::tr("Length"),
                                                          .help = Tr::tr("How far along the line it goes."),
                                                          .unit = Unit::Metre,
                                                          .range = {0, Path::maxLength},
                                                          .step = 1.0,
                                                          .unsetLabel = Tr::tr("To the end")});
    Field<double> spacing = number({.key = "spacing",
                                    .label = Tr::tr("Spacing"),
                                    .help = Tr::tr("How far it is from one to the next."),
                                    .unit = Unit::Metre,
                                    .range = {0.2, 10'000},
                                    .fallback = 40.0});
    Field<double> side =
        number({.key = "to_the_right",
                .label = Tr::tr("To the right"),
                .help = Tr::tr("How far from the middle of the line they stand. Negative is to the left."),
                .unit = Unit::Metre,
                .range = {-500, 500},
                .fallback = 6.0});
    Field<double> turn = number({.key = "turn_deg",
                                 .label = Tr::tr("Turn"),
                                 .help = Tr::tr("Turns each one clockwise from the line’s direction."),
                                 .unit = Unit::Degree,
                                 .range = {0, 360},
                                 .fallback = 0.0,
                                 .step = 5.0});
    Field<double> size = number({.key = "size_percent",
                                 .label = Tr::tr("Size"),
                                 .help = Tr::tr("How large they are, next to the model’s own size."),
                                 .unit = Unit::Percent,
                                 .range = {1, 10'000},
                                 .fallback = 100.0,
                                 .step = 1.0});
};

[[nodiscard]] const RowType& rowType();

/// Placed models, and rows. A row leaves out bridges, tunnels and water.
[[nodiscard]] LayerPtr buildScenery(const LayerInput& input);

} // namespace ww
