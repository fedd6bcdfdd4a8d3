#pragma once

#include "document/CoreTypes.h"

namespace ww {

/// In degrees over the horizon, at an hour of the day. It is negative at night. Flat ground has a northern summer's
/// day, on which the sun rises at 4 and sets at 20.
[[nodiscard]] inline double sunElevationAt(double hour)
{
    return 42.0 * std::cos((hour - 12.0) / 16.0 * pi);
}

/// In degrees, clockwise from north.
[[nodiscard]] inline double sunHeadingAt(double hour)
{
    return 15.0 * hour;
}

/// About how many metres of air hide a thing.
[[nodiscard]] inline double hazeDepthIn(Weather weather)
{
    // In the order of Weather.
    constexpr std::array depths{30'000.0, 14'000.0, 130.0, 1500.0, 450.0};
    return depths.at(static_cast<std::size_t>(weather));
}

} // namespace ww
