#pragma once

#include "rail/layout/Railway.h"
#include "scene/Scene.h"

namespace ww::rail {

/// Speed boards for both directions, and kilometre posts.
void addBoards(Scene& scene, const Track& track);
void addPlatform(Scene& scene, const Platform& platform, const TrackPtr& track);
void addBufferStops(Scene& scene, const Network& network);

/// Beside a switch, on the side that its tracks leave free.
[[nodiscard]] Pose switchStandPose(const Network& network, const Node& node);
/// It shows an upright white bar when the switch lies straight, and a level yellow one when it diverges.
[[nodiscard]] ModelPtr switchStandModel(bool isByHand, bool diverges);

[[nodiscard]] ModelPtr stopBoardModel();
[[nodiscard]] ModelPtr speedBoardSample();
[[nodiscard]] ModelPtr platformSample();

} // namespace ww::rail
