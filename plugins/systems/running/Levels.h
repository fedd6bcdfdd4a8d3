#pragma once

#include "systems/running/Ecosystem.h"

namespace ww::systems {

/// Gives each stock its start.
void startLevels(Ecosystem& world);
/// Works out the variables and the flows from the stocks as they are, with the flows held within the stocks' limits.
void workOut(Ecosystem& world);
/// Moves the stocks one step on, from the flows that workOut() has left.
void integrate(Ecosystem& world);

} // namespace ww::systems
