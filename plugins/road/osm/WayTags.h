#pragma once

#include "geo/OpenStreetMap.h"
#include "road/RoadTypes.h"

namespace ww::road {

/// The values of `highway` that are streets for cars.
[[nodiscard]] QStringList streetHighways();

/// The street that a way's tags describe, in the way's direction, with no id and no points. The null object if cars
/// do not drive along it, as on a square, a driveway or a parking aisle.
[[nodiscard]] Object streetFrom(const MapExtract::Tags& tags, Hand traffic);

/// Whether its traffic goes only against the order of its nodes.
[[nodiscard]] bool isDrawnBackwards(const MapExtract::Tags& tags);
[[nodiscard]] bool isRoundabout(const MapExtract::Tags& tags);

/// The same street, as seen from its other end.
[[nodiscard]] Object turnedRound(Object street);

} // namespace ww::road
