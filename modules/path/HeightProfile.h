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

    /// Even gradients between (distance, height) pairs, with the changes rounded.
    HeightProfile(const Curve& curve, std::span<const Vec2> grades);

    /// The heights that a line came with, bent through the points that have one of their own.
    HeightProfile(const Curve& curve, const std::function<double(double distance)>& surveyed);

    /// Bends it to the heights that `wanted` gives at some distances, and spreads the change widely around those.
    void adopt(const std::function<std::optional<double>(double distance)>& wanted);

    /// The fewest even gradients that keep close to it. None is steeper than it is.
    [[nodiscard]] std::vector<Vec2> asGrades(double length) const;

    /// Level beyond either end.
    [[nodiscard]] double height(double distance) const;
    [[nodiscard]] double gradient(double distance) const;
    [[nodiscard]] double steepest() const;

private:
    void pin(const Curve& curve);
    void correct(std::vector<Vec2> errors);

    std::vector<double> m_heights;
};

} // namespace ww
