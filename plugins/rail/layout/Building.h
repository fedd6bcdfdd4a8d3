#pragma once

#include "rail/RailTypes.h"

namespace ww::rail {

// Edits that make several objects at once.

/// Gives each place where tracks meet its switch object, unless it has one.
void addMissingSwitches(Document& document);

/// Gives a main signal a distant signal of its own system, if there is room for one and no other signal is in the way.
void addDistant(Document& document, const QString& mainId);

/// Builds a loop to the left of a track, with its middle at `distance`: two switches, and entry, exit and distant
/// signals. Fails if the track is too short there.
Status addPassingLoop(Document& document, const QString& trackId, double distance, const QString& name,
                      double length = 600.0);

} // namespace ww::rail
