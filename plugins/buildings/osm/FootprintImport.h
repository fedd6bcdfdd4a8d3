#pragma once

#include "extension/Registry.h"

namespace ww::buildings {

/// A building for each closed way of OpenStreetMap that is tagged as one. It faces the nearest street, and its tags
/// give its style, floors, colours and address.
[[nodiscard]] Importer footprintImporter();

} // namespace ww::buildings
