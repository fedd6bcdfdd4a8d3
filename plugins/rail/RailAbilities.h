#pragma once

#include "sim/Abilities.h"

/// The railway's conditions, actions and rules, for exercises.
namespace ww::rail {

[[nodiscard]] Abilities signalAbilities();
[[nodiscard]] Abilities switchAbilities();
[[nodiscard]] Abilities trainAbilities();

} // namespace ww::rail
