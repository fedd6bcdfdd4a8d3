#pragma once

#include "road/running/Traffic.h"

/// What commands do. Controls.h explains each control.
namespace ww::road {

void workCar(Car& car, const Command& command);
/// For junctions, pedestrians and level crossings. `student` is the index of their car, or none.
void obeyInstructor(Traffic& traffic, const Command& command, int student);

} // namespace ww::road
