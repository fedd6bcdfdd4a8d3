#pragma once

#include "road/running/Traffic.h"
#include "sim/System.h"

namespace ww::road {

/// A moment after the last tick, for which all is shown.
struct Instant {
    Instant(const Surface& shape, Tick tick, double ahead)
        : surface(shape)
        , sinceTick(ahead)
        , sinceThought(toSeconds(tick % ticksPerThought) + ahead)
        , seconds(toSeconds(tick) + ahead)
    {}

    const Surface& surface;
    double sinceTick;
    double sinceThought;
    double seconds;
};

void describeTraffic(const Traffic& traffic, const Instant& instant, Scene& scene);
[[nodiscard]] Viewpoint viewpointOf(const Traffic& traffic, int index, const Instant& instant);

/// Whether indicators and warning lamps are in the lit half of their beat.
[[nodiscard]] inline bool isFlashLit(double seconds)
{
    return std::fmod(seconds, 0.8) < 0.42;
}

} // namespace ww::road
