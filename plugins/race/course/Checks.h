#pragma once

#include "race/running/Craft.h"

namespace ww::race {

/// A road that cuts itself or the ground, jumps that cannot be cleared, and checkpoints that can be bypassed. The last
/// two are found by flying them.
[[nodiscard]] Problems checkCourse(const Course& course, const Ground& ground, const std::vector<Spec>& craft);

} // namespace ww::race
