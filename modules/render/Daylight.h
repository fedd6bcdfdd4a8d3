#pragma once

#include "document/CoreTypes.h"
#include "scene/Model.h"

namespace ww {

/// The light and the air that a time of day and a weather make. Colours are linear.
struct Daylight {
    /// Of the sun, or at night the moon, in radians.
    double heading = 0.0;
    double elevation = 0.0;
    Colour sun{0.0F};
    Colour zenith{0.0F};
    Colour horizon{0.0F};
    float skyLight = 1.0F;  ///< From 0 to 1.
    float clouds = 0.0F;    ///< From 0, for a few, to 1, for no gaps.
    float hazeDepth = 0.0F; ///< The metres over which contrast falls to a third.
    float darkness = 0.0F;  ///< From 0 to 1: how much headlights and stars show.
    Weather weather = Weather::Clear;

    /// The sun's place is in degrees.
    static Daylight of(double sunHeading, double sunElevation, Weather weather);
};

} // namespace ww
