#pragma once

#include "road/layout/Town.h"

namespace ww::road {

/// Joins a town's surveyed streets as their file did, and adds that file's junctions. The town must have its own.
void linkSurveyedStreets(Town& town, const Document& document, Problems& problems);

} // namespace ww::road
