#pragma once

#include "buildings/shapes/Shape.h"

#include <QString>

namespace ww::buildings {

/// A line of capitals and digits, as large as fits in the middle of a scope's x and y. Accents are left off.
[[nodiscard]] Patches letteringOf(const QString& text, const Scope& scope);

} // namespace ww::buildings
