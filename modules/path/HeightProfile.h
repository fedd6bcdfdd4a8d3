#pragma once

#include "path/Curve.h"
#include "path/Stretches.h"

#include <span>

namespace ww {

/// Fills `heights` with the ground's height at each of `places`.
using GroundSampler = std::function<void(std::span<const Vec2> places, std::span<double> heights)>;

/// A path's height along its length. It passes through the points that have a height, and elsewhere follows the
/// ground smoothly, within a gradient, cutting about as much as it fills.
class HeightProfile
{
public:
    /// `maxGradient` is rise over run. Fixed heights that demand more than that get it. Across a stretch the ground
    /// does not count.
    HeightProfile(const Curve& curve, const GroundSampler& ground, double maxGradient, double aboveGround,
                  std::span<const Stretch> stretches = {});

    /// Level beyond either end.
    [[nodiscard]] double height(double distance) const;
    [[nodiscard]] double gradient(double distance) const;
    [[nodiscard]] double steepest() const;

private:
    void pin(const Curve& curve);

    std::vector<double> m_heights;
};

} // namespace ww
