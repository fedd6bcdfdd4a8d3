#pragma once

#include "buildings/town/Building.h"
#include "extension/Land.h"

namespace ww::buildings {

/// A map draws streets as lines, so its footprints may reach into them. Those that do are cut back to the pavement.
/// One that has less than a third left is taken out, and gets a warning.
void keepOffStreets(std::vector<Site>& sites, const std::vector<Paving>& pavings, const Document& document,
                    Problems& problems);

} // namespace ww::buildings
