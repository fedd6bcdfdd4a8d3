#pragma once

#include "systems/running/Ecosystem.h"

namespace ww::systems {

void startFields(Ecosystem& world);
/// Each grows and spreads. All their formulas read the fields as they were before.
void stepFields(Ecosystem& world);

} // namespace ww::systems
