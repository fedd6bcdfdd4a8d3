#pragma once

#include "document/Document.h"

namespace ww::road {

/// Where an end of a surveyed street has moved or turned since `before`, takes along the ends that are linked to it.
void carrySurveyedEnds(Document& document, const Object& before);

} // namespace ww::road
