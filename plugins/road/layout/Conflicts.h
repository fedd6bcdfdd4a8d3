#pragma once

#include "road/layout/Ways.h"

namespace ww::road {

/// Finds where passages come too close to each other for two cars, and which of them gives way.
void addConflicts(std::vector<Way>& ways, Hand traffic);

} // namespace ww::road
