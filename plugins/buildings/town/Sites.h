#pragma once

#include "buildings/styles/RuleBook.h"
#include "buildings/town/Building.h"
#include "buildings/town/Zoning.h"

namespace ww::buildings {

/// Where a document's districts want lots. Those that have no area are left out, and are among the problems.
[[nodiscard]] std::vector<Claim> claimsOf(const Document& document, const RuleBook& book, Problems& problems);

/// The buildings that stand by themselves.
[[nodiscard]] std::vector<Site> singleSitesOf(const Document& document, const RuleBook& book, Problems& problems);
/// With what its district says, and then what has been set for it alone.
[[nodiscard]] Site siteOf(const Lot& lot, const Document& document, const RuleBook& book);

/// Whether the scenario's hour is one at which lights are on.
[[nodiscard]] bool isNightIn(const Document& document);

/// Corners, in metres to a building's right and ahead of it, as its `footprint` has them.
[[nodiscard]] QString footprintText(RingView corners);

} // namespace ww::buildings
