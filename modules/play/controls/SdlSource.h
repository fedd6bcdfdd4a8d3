#pragma once

#include "input/Devices.h"

namespace ww {

/// The system's joysticks and pads. SDL is started at the first poll.
[[nodiscard]] std::unique_ptr<DeviceSource> makeSdlSource();

} // namespace ww
