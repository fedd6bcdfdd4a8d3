#pragma once

#include "road/running/Traffic.h"

/// Who may go through a junction. A car claims its passage about a braking distance before the line, and gets it only
/// if it can go all the way through and off. So nobody waits within a junction for another car, and none locks up.
namespace ww::road {

/// Gives a car the claim to its next passage, or takes that away. It must be on a way.
void reviewClaim(Traffic& traffic, int index);
/// Once in each thought. It is apart from the reviews, or of two who came together each would find that the other has
/// waited longer.
void countWaiting(Traffic& traffic);

/// Whether it could take its next passage without meeting anyone, whatever the signs and the lights say.
[[nodiscard]] bool isPassageFree(const Traffic& traffic, int index);

} // namespace ww::road
