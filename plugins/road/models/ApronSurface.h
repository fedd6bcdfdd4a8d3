#pragma once

#include "road/layout/Asphalt.h"
#include "road/models/Sketch.h"

namespace ww::road {

/// With its pavements, banks and island, but without markings.
void drawApron(Sketch& sketch, const Apron& apron, const Asphalt& surface);

} // namespace ww::road
