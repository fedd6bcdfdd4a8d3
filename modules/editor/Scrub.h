#pragma once

#include "document/Property.h"

#include <Qt>

namespace ww {

/// The value that a drag of `pixels` to the right makes of `start`: rounded to the property's step, and within its
/// range. Shift makes it ten times as fast.
[[nodiscard]] double scrubbed(const Property& property, double start, double pixels, Qt::KeyboardModifiers modifiers);
/// The same for whole steps, as the arrow keys take.
[[nodiscard]] double stepped(const Property& property, double start, double steps);

} // namespace ww
