#pragma once

#include "sim/Abilities.h"
#include "terrain/planets/PlanetTypes.h"

namespace ww::planet {

inline constexpr auto explorerRole = "explorer";

/// Someone who flies freely among the planets, lands, and walks. To an exercise, it is a vehicle.
struct ExplorerType final : PerchType, Performer {
    ExplorerType();

    [[nodiscard]] bool isVehicle(const Object& /*object*/) const override { return true; }
    [[nodiscard]] bool isMarked(const Object& explorer) const override { return explorer.get(isStudents); }

    Field<bool> isStudents = flag({.key = "student",
                                   .label = Tr::tr("Play starts here"),
                                   .help = Tr::tr("Unless the exercise that is chosen names another vehicle."),
                                   .isSingular = true});
    Field<std::optional<double>> destination =
        optionalNumber({.key = "flies_to",
                        .label = Tr::tr("Flies to"),
                        .help = Tr::tr("The number of a planet or moon that it sets off for by itself."),
                        .range = {0, 99},
                        .step = 1.0,
                        .unsetLabel = Tr::tr("Stays")});
};

[[nodiscard]] const ExplorerType& explorerType();

} // namespace ww::planet
