#pragma once

#include "extension/Land.h"
#include "road/layout/Town.h"
#include "scene/Scene.h"

namespace ww::road {

/// Shows a town's imported roadside objects as their plain shapes. Its buildings are also added to `solids`.
void addThings(const Town& town, const Surface& surface, std::vector<Instance>& instances, std::vector<Solid>& solids);

/// What the file has said of a sign or a thing, with its id there.
[[nodiscard]] QVariantMap attributesOf(const Object& roadside);

} // namespace ww::road
