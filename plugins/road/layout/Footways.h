#pragma once

#include "road/layout/Town.h"

namespace ww::road {

/// A place on a pavement, and the next ones that a pedestrian can walk to.
struct Footstep {
    struct Link {
        int to = none;
        int gate = none; ///< If it leads across a street.
    };

    MapPoint point;
    std::vector<Link> links;
};

[[nodiscard]] std::vector<Footstep> footwaysOf(const Town& town);

} // namespace ww::road
