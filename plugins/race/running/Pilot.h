#pragma once

#include "race/running/Craft.h"

namespace ww::race {

/// What a computer pilot goes by. It has no memory, and no line that was made for it.
struct Situation {
    const Course& course;
    const Spec& spec;
    const Craft& craft;
    Skill skill = Skill::Expert;
    double lane = 0.0;               ///< Where across the road it likes to be, from −1 to 1.
    const Craft* inTheWay = nullptr; ///< The nearest craft that it is closing in on.
};

[[nodiscard]] Controls pilot(const Situation& situation);

} // namespace ww::race
