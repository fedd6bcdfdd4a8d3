#pragma once

#include "extension/Layer.h"

namespace ww {

[[nodiscard]] ModelPtr markerModel();
[[nodiscard]] LayerPtr buildMarkers(const LayerInput& input);
/// Where an object of a PlacedType stands on the ground.
[[nodiscard]] Pose standingPose(const Object& placed, const Ground& ground);

} // namespace ww
