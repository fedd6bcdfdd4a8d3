#pragma once

#include "buildings/plane/Course.h"
#include "buildings/town/Obstacles.h"
#include "extension/Land.h"

namespace ww::buildings {

/// One side of a street from corner to corner, past any street that joins on the other side.
struct Frontage {
    Verge verge;                  ///< Its first one.
    Course line;                  ///< Behind the pavement, with the land on its left.
    int ordinal = 0;              ///< How many junctions its street has passed before it.
    bool isAgainstStreet = false; ///< Its line runs towards the street's start.
    QString cornerStreetId;       ///< Of the frontage that ends nearest to where it starts.

    /// The more important come first, and get the corners.
    [[nodiscard]] int rank() const;
};

/// Nothing fronts on a motorway. `paved` holds the pavings.
[[nodiscard]] std::vector<Frontage> frontagesOf(const std::vector<Verge>& verges, const Obstacles& paved);

/// A verge's kerb, with the pavement on its left.
[[nodiscard]] Course kerbOf(const Verge& verge);

} // namespace ww::buildings
