#pragma once

#include "core/Geometry.h"

#include <span>

namespace ww {

/// Layers of gradient noise, with the values of libnoise's module of the same name, at its standard quality.
struct Fractal {
    enum class Shape { Perlin, Billow, Ridged };

    Shape shape = Shape::Perlin;
    double frequency = 1.0;
    double lacunarity = 2.0;
    double persistence = 0.5; ///< Ridged noise has none.
    int octaves = 6;
    int seed = 0;

    /// Uses the widest vectors that the processor has. A point's value has the same bits on every processor, and in
    /// whatever company it is sampled.
    void sample(std::span<const Vec3> points, std::span<double> values) const;
};

/// The name of the instruction set that sample() uses.
[[nodiscard]] const char* noiseInstructionSet();

} // namespace ww
