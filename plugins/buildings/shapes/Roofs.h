#pragma once

#include "buildings/shapes/Shape.h"

#include <optional>

namespace ww::buildings {

struct Roof {
    enum class Kind { Gable, Hip, Shed, Pyramid };

    Kind kind = Kind::Gable;
    double steepness = 30.0; ///< An angle in degrees, or the height if `isByHeight`.
    bool isByHeight = false;
    double overEaves = 0.0; ///< Measured on the slope.
    double overGables = 0.0;
    /// The edge that a shed rises from, or that a gabled roof's ridge runs along.
    std::optional<std::size_t> edge;
};

/// The face itself, turned down, and the slopes and gables over it. It may be concave. One that crosses itself stays
/// flat.
[[nodiscard]] Patches roofOver(const Patch& face, const Roof& roof);

} // namespace ww::buildings
