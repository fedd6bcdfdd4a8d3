#pragma once

#include "race/RaceTypes.h"

namespace ww::race {

enum class Stunt { Loop, Corkscrew, Tube, Cylinder };

/// How much of a circuit a stunt takes the place of.
[[nodiscard]] double roomFor(Stunt stunt);
/// Puts the points of a stunt, with its middle at a distance, in place of those that are there.
void addStunt(Document& document, const QString& circuitId, double along, Stunt stunt);

/// Gives a circuit a race if it has none, and the document the shipped craft if it has none.
void equip(Document& document, const QString& circuitId);

/// Replaces a circuit's checkpoints by objects at these distances.
void placeCheckpoints(Document& document, const QString& circuitId, const std::vector<double>& distances);

} // namespace ww::race
