#pragma once

#include "document/Document.h"

namespace ww::buildings {

class BuildingsLayer;

/// Rules that have failed, districts without lots, settings without effect, and changes to lots that are gone.
[[nodiscard]] Problems checkTown(const Document& document, const BuildingsLayer& layer);

} // namespace ww::buildings
