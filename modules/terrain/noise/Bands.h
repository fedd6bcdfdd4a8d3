#pragma once

#include "terrain/NodeType.h"
#include "terrain/noise/Fractal.h"

namespace ww {

/// Whether a noise's slopes show, in the light or as a coast, so that it has to be followed closely.
enum class Slopes { Unseen, Seen };

/// A fractal, with no more work than the places' spacing calls for. Layers that are too fine for it are left out, which
/// also keeps them from flickering. Along rows, layers that are very smooth are read at every eighth place only.
/// With a spacing of 0, this is Fractal::sample().
void sampleBand(const Fractal& fractal, const Places& places, std::span<double> values, Slopes slopes = Slopes::Unseen);

} // namespace ww
