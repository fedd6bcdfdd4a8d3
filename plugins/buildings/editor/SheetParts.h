#pragma once

#include "buildings/town/Tally.h"
#include "editor/Particulars.h"
#include "world/World.h"

namespace ww::buildings {

/// The attrs, the reports and the lots of a district, a lot, a building, a street or a set of rules.
[[nodiscard]] Particulars townParticulars(const World& world, const Object& object);

/// The sum of numbers, or the texts with how often each comes.
[[nodiscard]] QString summaryOf(const Tally& tally);
/// A text or a truth that has been reported, in the user's words.
[[nodiscard]] QString wordFor(const QString& reported);

} // namespace ww::buildings
