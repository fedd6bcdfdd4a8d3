#pragma once

#include "road/running/Traffic.h"

/// The cars of the crowds, which keep to their ways.
namespace ww::road {

void addCrowdCars(Traffic& traffic, std::uint64_t seed);
/// By the acceleration that it chose at the last thought.
void moveAgent(Traffic& traffic, Agent& agent);
/// Chooses its next passage, its lane and its acceleration.
void guideAgent(Traffic& traffic, int index);

/// Any way out of a lane that it can come back from, more often straight on. None if the lane has no way out.
[[nodiscard]] int pickExit(const Ways& ways, int lane, quint64& luck);
/// The spot that is abreast of a car on a lane beside its own.
[[nodiscard]] Spot spotBeside(const Traffic& traffic, const Agent& agent, int lane);
/// Whether a car can move to that spot without making anyone brake hard.
[[nodiscard]] bool isSafeToChange(const Traffic& traffic, int index, const Spot& spot);

} // namespace ww::road
