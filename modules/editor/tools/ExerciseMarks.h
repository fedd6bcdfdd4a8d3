#pragma once

#include "editor/tools/Sight.h"

namespace ww {

/// Adds every zone's outline, and an arrow from what each trigger of the present exercise waits for to what it acts on.
void markExercise(const Sight& sight, Marks& marks);

} // namespace ww
