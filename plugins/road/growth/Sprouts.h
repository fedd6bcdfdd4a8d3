#pragma once

#include "road/growth/Boundary.h"
#include "road/growth/Lattice.h"

namespace ww::road {

/// The shape of one street that has grown.
struct Sprout {
    std::vector<Knot> knots;
    bool isMain = false;
};

/// What is left of a lattice inside a boundary, and joined to it; and then the boundary itself.
[[nodiscard]] std::vector<Sprout> sproutsOf(const Object& plan, Lattice lattice, Boundary boundary,
                                            const OtherLines& others);

} // namespace ww::road
