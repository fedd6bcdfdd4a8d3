#pragma once

#include "path/Path.h"

namespace ww {

/// A round place where lines have to be level.
struct Landing {
    Vec2 centre{0.0};
    double radius = 0.0;
};

struct LineToGrade {
    Object line; ///< It must be one that Path::build accepts.
    std::vector<Stretch> stretches;
};

/// The heights of lines that make a mesh, as streets do. One by one, each would have to make up for all that the
/// earlier ones had chosen, so they are found together. The lines follow the ground within their gradients, have one
/// height wherever they meet each other or one of `fixed`, and leave headroom where one is on a bridge or in a tunnel.
[[nodiscard]] std::vector<HeightProfile> gradeTogether(std::span<const LineToGrade> lines, const GroundSampler& ground,
                                                       std::span<const PathPtr> fixed, std::vector<Landing> landings);

} // namespace ww
