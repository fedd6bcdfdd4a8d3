#pragma once

#include "race/running/Craft.h"

namespace ww::race {

/// What has befallen a craft in one tick.
struct Incidents {
    double impact = 0.0; ///< The speed at which it has hit a wall.
    bool isLost = false; ///< It has fallen, crashed or run out of energy.
};

/// One tick: on the road from triangle to triangle, and in the air in a straight line that is tried against them.
Incidents move(Craft& craft, const Spec& spec, const Controls& controls, const Course& course, const Ground& ground);

/// If the two touch, pushes them apart, at a cost in energy to each.
void collide(Craft& one, const Spec& ofOne, Craft& other, const Spec& ofOther);

} // namespace ww::race
