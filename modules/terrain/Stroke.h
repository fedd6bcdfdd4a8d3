#pragma once

#include "core/Grid.h"
#include "terrain/GroundTypes.h"

namespace ww {

/// Fills `heights` with those of some ground at `places`.
using HeightSampler = std::function<void(std::span<const Vec2> places, std::span<double> heights)>;

/// What the ground is made of, beyond what its height and slope decide. Each material is added to that, so it runs from
/// -1, which takes it away, to 1.
struct Makeup {
    double moisture = 0.0; ///< From 0 to 1.
    double warmth = 0.0;   ///< Degrees Celsius more than elsewhere.
    double forest = 0.0;
    double rock = 0.0;
    double sand = 0.0;
    double snow = 0.0;
    double wildwood = 0.0; ///< From 0 to 1: how far it is in one of the patches where forest grows if it can.
    double wildness = 0.0; ///< The noise of those patches.
};

/// A stroke, ready to be applied. Immutable.
class Stroke
{
public:
    /// `beneath` is the ground before it, which only smoothing reads.
    Stroke(const Object& object, const HeightSampler& beneath);

    /// The part of the map that a stroke can change, at height 0.
    [[nodiscard]] static Box areaOf(const Object& object);
    [[nodiscard]] static std::uint64_t signatureOf(const Object& object);

    void shape(std::span<const Vec2> places, std::span<double> heights) const;
    void paint(std::span<const Vec2> places, std::span<Makeup> makeup) const;

private:
    /// Visits each place within reach, with the brush's weight there and how far along the stroke it is.
    template <typename Visit>
    void forEachWithin(std::span<const Vec2> places, Visit visit) const;
    void bakeSmoothed(const HeightSampler& beneath);

    Brush m_brush;
    Material m_material;
    double m_radius;
    double m_strength;
    Vec2 m_heights;
    std::vector<Vec2> m_line;
    Box m_area;
    Grid m_smoothed;
    double m_cellSize = 1.0;
};

} // namespace ww
