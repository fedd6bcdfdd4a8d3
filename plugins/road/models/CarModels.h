#pragma once

#include "road/layout/Bodywork.h"
#include "scene/Model.h"

/// Cars face forward from the ground under their front axle.
namespace ww::road {

[[nodiscard]] ModelPtr carModel(Body body, Paint paint);

inline constexpr double wheelRadius = 0.33;
inline constexpr double halfTrack = Bodywork::width / 2.0 - 0.1;
/// A car without its wheels, and one of those about its middle: `side` is 1 on the right, and -1 on the left.
[[nodiscard]] ModelPtr carShellModel(Body body, Paint paint);
[[nodiscard]] ModelPtr wheelModel(double side);

/// Where the driver's eyes are.
[[nodiscard]] Vec3 eyeOf(Body body, Hand traffic);
/// What the driver sees of the car, about the eye.
[[nodiscard]] ModelPtr cockpitModel(Paint paint, Hand traffic);
/// About its hub, facing the driver.
[[nodiscard]] ModelPtr steeringWheelModel();
inline constexpr Vec3 wheelFromEye{0.0, 0.62, -0.39};

/// The right one of each pair of lamps.
[[nodiscard]] Vec3 headLampOf(Body body);
[[nodiscard]] Vec3 tailLampOf(Body body);

inline constexpr int clothesCount = 8;
inline constexpr int strideFrames = 8;
/// On the ground at its origin. Frame 0 stands.
[[nodiscard]] ModelPtr personModel(int clothes, int frame);

} // namespace ww::road
