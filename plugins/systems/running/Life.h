#pragma once

#include "systems/running/Troop.h"

namespace ww::systems {

/// Makes the agents that a run starts with, and gives them their attributes.
void placeAgents(Ecosystem& world);
/// Runs their rules for being spawned, and for the start.
void startAgents(Ecosystem& world);
/// Each species in turn runs its rules from the top. A rule is at work on all of its agents at once.
void stepAgents(Ecosystem& world);
void useHand(Ecosystem& world, Herd& hand, const Vec2& place, double chosen);

/// Adds an agent that has no attributes yet, unless it has a `parent`. Nothing, and a halt, if the herd is at its
/// limit.
std::optional<std::uint32_t> spawn(Ecosystem& world, Herd& herd, const Vec2& place, const Site& by,
                                   std::optional<std::uint32_t> parent = {});
/// Gives those from this row on the start of each attribute.
void giveAttributes(Ecosystem& world, Herd& herd, std::uint32_t first);

} // namespace ww::systems
