#pragma once

#include "terrain/Ground.h"

namespace ww {

/// What decides what grows at a place. It refers to what it is given.
struct Site {
    Site(const Ground& land, const Vec2& place, const GroundSample& found, const Makeup& madeOf)
        : ground(land)
        , xy(place)
        , sample(found)
        , makeup(madeOf)
        , waterDepth(land.waters().levelAt(place) - found.height)
    {}

    const Ground& ground;
    Vec2 xy;
    const GroundSample& sample;
    const Makeup& makeup;
    double waterDepth;      ///< Negative on land.
    double levelness = 1.0; ///< The cosine of the slope.

    /// The height, less what its warmth is worth.
    [[nodiscard]] double feltHeight() const { return sample.height - makeup.warmth * Cover::metresPerDegree; }
    /// In summer, in degrees Celsius.
    [[nodiscard]] double temperature() const;
    /// From 0, on a beach and on what is painted or masked as rock, sand or snow, to 1.
    [[nodiscard]] double soil() const;
    /// How far it is a wood, from 0 to 1. It never rises with the slope.
    [[nodiscard]] double woods() const;
};

/// Fills in Makeup::wildwood and Makeup::wildness, where anything could grow.
void findWildwood(const Ground& ground, const Places& places, std::span<const double> heights,
                  std::span<Makeup> makeup);

/// From 0 to 1: patches about `size` apart that cover about `share` of the ground.
[[nodiscard]] double patchAt(const Vec3& world, double size, double share, int seed);

} // namespace ww
