#pragma once

#include "core/Geometry.h"
#include "play/PlayPlugin.h"

/// The parts that voices are made of. Each gives one sample at a time.
namespace ww::synthesis {

inline constexpr double sampleSeconds = 1.0 / Voice::sampleRate;

/// Follows a value within about `seconds`. That keeps a change of loudness from clicking, and takes the edge off noise.
struct Follower {
    double next(double wanted, double seconds)
    {
        return value += (wanted - value) * std::min(sampleSeconds / seconds, 1.0);
    }

    double value = 0.0;
};

struct Tone {
    /// `brightness` adds overtones.
    double next(double hertz, double loudness, double brightness)
    {
        phase = std::fmod(phase + 2.0 * pi * hertz * sampleSeconds, 2.0 * pi);
        return level.next(loudness, 0.02)
               * (std::sin(phase) + brightness * (std::sin(2.0 * phase) / 2.0 + std::sin(3.0 * phase) / 3.0));
    }

    double phase = 0.0;
    Follower level;
};

} // namespace ww::synthesis
