#pragma once

#include "race/course/Course.h"

namespace ww::race {

/// The road in stretches, with its walls, patches, gates and pylons.
[[nodiscard]] std::vector<Instance> describeCourse(const CoursePtr& course, const Ground& ground);

} // namespace ww::race
