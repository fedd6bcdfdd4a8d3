#pragma once

#include "editor/tools/Sight.h"

namespace ww {

/// Adds the outlines and routes that plugins give for what is selected, such as a district's lots.
void markOutlines(const Sight& sight, Marks& marks);

/// Adds a dashed line where the ground of elevation files ends. Close to the ground it would cross the trees and hills
/// in front, so it is left out there.
void markEdgeOfFiles(const Sight& sight, Marks& marks);

} // namespace ww
