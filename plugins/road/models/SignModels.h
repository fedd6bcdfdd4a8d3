#pragma once

#include "road/lanes/Road.h"
#include "scene/Model.h"

/// Each stands at its origin and faces backwards, at the traffic that comes.
namespace ww::road {

/// For GiveWay and Stop.
[[nodiscard]] ModelPtr signModel(Sign sign);
[[nodiscard]] ModelPtr speedSignModel(int kmPerHour);
[[nodiscard]] ModelPtr noEntryModel();
[[nodiscard]] ModelPtr prioritySignModel();
/// For one whose code is not known.
[[nodiscard]] ModelPtr blankSignModel();
[[nodiscard]] ModelPtr zebraSignModel();
[[nodiscard]] ModelPtr roundaboutSignModel();

/// Where its red, amber and green lamps are.
inline constexpr std::array<Vec3, 3> trafficLamps{{{0.0, -0.2, 3.22}, {0.0, -0.2, 2.9}, {0.0, -0.2, 2.58}}};
[[nodiscard]] ModelPtr trafficLightModel();
inline constexpr std::array<Vec3, 2> walkLamps{{{0.0, -0.16, 2.35}, {0.0, -0.16, 2.1}}};
[[nodiscard]] ModelPtr walkLightModel();

inline constexpr std::array<Vec3, 2> warningLamps{{{-0.28, -0.16, 2.3}, {0.28, -0.16, 2.3}}};
/// With the cross, the lamps and the barrier's machine.
[[nodiscard]] ModelPtr levelCrossingModel();
inline constexpr Vec3 barrierPivot{0.0, 0.55, 0.95};
/// It lies forward from its pivot.
[[nodiscard]] ModelPtr barrierModel(double length);

} // namespace ww::road
