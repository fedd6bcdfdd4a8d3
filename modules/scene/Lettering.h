#pragma once

#include "scene/ModelBuilder.h"

#include <string_view>

namespace ww {

/// Writes on a sign that faces backwards, in the builder's paint. It has the digits, the capitals, the hyphen, and
/// Æ and Ø in Latin-1, and leaves a gap for any other character.
void addLettering(ModelBuilder& builder, std::string_view text, const Vec3& middle, double height);

} // namespace ww
