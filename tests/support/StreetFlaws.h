#pragma once

#include "road/RoadLayer.h"
#include "support/Fixtures.h"

namespace ww::test {

[[nodiscard]] const road::Network& networkOf(const World& world);

/// All that must never be so of a world's streets, a line each, with its place: lanes that are linked and do not meet,
/// a way through a junction that leaves the asphalt, and ground that is over the asphalt.
[[nodiscard]] QString flawsOf(const World& world);

/// The share of the lanes' length that is in the largest part where a car can get from anywhere to anywhere.
[[nodiscard]] double connectedShare(const World& world);

} // namespace ww::test
