#pragma once

#include "scene/ModelBuilder.h"

namespace ww::rail {

inline constexpr double unitCarLength = 21.1;

/// One car of a Type 75, without bogies.
[[nodiscard]] ModelPtr unitCarModel(bool hasNose, bool hasDoorsOpen);

/// One that reaches from a roof to the contact wire.
void addPantograph(ModelBuilder& builder, double y, double roof);

} // namespace ww::rail
