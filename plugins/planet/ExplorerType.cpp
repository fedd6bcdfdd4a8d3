#include "planet/ExplorerType.h"

namespace ww::planet {

ExplorerType::ExplorerType()
    : PerchType({.key = "explorer",
                 .label = Tr::tr("Explorer"),
                 .help = Tr::tr("Lets a student fly over a planet and to the others, land, and walk."),
                 .group = Tr::tr("Planet"),
                 .file = "planet.toml",
                 .icon = "planet"})
    , Performer(
          {.quantities = {{.name = "speed", .label = Tr::tr("Speed"), .unit = Unit::KmPerHour, .isUnsigned = true},
                          {"distance", Tr::tr("Distance run"), Unit::Metre},
                          {"altitude", Tr::tr("Altitude"), Unit::Metre},
                          {"longitude", Tr::tr("Longitude")},
                          {"latitude", Tr::tr("Latitude")},
                          {"system", Tr::tr("Star system")},
                          {"body", Tr::tr("Planet or moon")},
                          {.name = "walking",
                           .label = Tr::tr("Way of moving"),
                           .states = {{"flying", Tr::tr("Flying")}, {"walking", Tr::tr("Walking")}}}}})
{}

const ExplorerType& explorerType()
{
    static const ExplorerType type;
    return type;
}

} // namespace ww::planet
