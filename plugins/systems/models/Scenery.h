#pragma once

#include "systems/models/Creatures.h"
#include "systems/running/Arena.h"

namespace ww::systems {

/// All that is needed to draw a model's runs, and is the same in each. Immutable.
struct Scenery {
    Scenery(const LayerInput& input, const Program& program, const Arena& arena);

    struct Body {
        Poses poses;
        double scale = 1.0; ///< What makes it a metre in size.
    };
    /// A stock's place. Its parts are as they stand when it is full, in the order in which they come back.
    struct Place {
        std::size_t cell = 0;
        double full = 1.0;
        bool isHeap = false;
        std::vector<Instance> parts;
    };

    SurfacePtr surface;
    std::vector<std::vector<Body>> bodies; ///< By species and look.
    std::vector<Place> places;
    std::vector<Instance> pools; ///< As the arena's, with a radius of 1.
    Viewpoint viewpoint;
};

/// One of a shelf's models, or else a creature.
[[nodiscard]] Scenery::Body bodyOf(const Shelf& shelf, const Species::Look& look);

} // namespace ww::systems
