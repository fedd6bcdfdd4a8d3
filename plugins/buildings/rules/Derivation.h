#pragma once

#include "buildings/rules/Brief.h"
#include "buildings/rules/Program.h"

namespace ww::buildings {

/// How many shapes the rules may make of one lot. Each face of a model counts as a tenth of one.
inline constexpr int maxShapes = 100'000;

/// Runs rules on a lot, and returns what they report. The same brief always gives the same shapes. After a failure,
/// whose problem has the line and names the rule, the sink holds a part of them.
Result<QVariantMap> derive(const Program& program, const Supplies& supplies, const Brief& brief, Sink& sink);

/// The lot as it is when no rule has touched it.
void derivePlain(const Brief& brief, Sink& sink, const Colour& colour = rgb(0xb3a88f));

/// The value of each attr for a lot, set or not. One that cannot be worked out is left out.
[[nodiscard]] QVariantMap attributesFor(const Program& program, const Brief& brief);

} // namespace ww::buildings
