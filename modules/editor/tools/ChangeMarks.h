#pragma once

#include "editor/tools/Sight.h"

namespace ww {

[[nodiscard]] QRgb colourOf(Change::Kind kind);

/// Adds a ring round each of the workspace's changes: with a cross where something was removed, a plus where something
/// was added, and an arrow from where something has moved.
void markChanges(const Sight& sight, Marks& marks);

} // namespace ww
