#pragma once

#include "road/running/Traffic.h"
#include "terrain/Ground.h"

namespace ww::road {

/// Puts a car and its agent at their start. They come before the crowds' cars.
void addSeatCar(Traffic& traffic, const CarSpec& spec);

/// Moves a car's agent to where its tyres have taken it, and guesses where its driver is going.
void followCar(Traffic& traffic, int index, const Ground& ground);

/// Whether it is on no street, nor on a pavement.
[[nodiscard]] bool isOffStreet(const Traffic& traffic, int index);

} // namespace ww::road
