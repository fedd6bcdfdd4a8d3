#pragma once

#include "document/Document.h"

namespace ww::systems {

/// After an object has got another name, makes the formulas that called it by the old one use the new one. It does
/// nothing if either name is also something else's, because then it is not clear what they mean.
void followRenaming(Document& document, const Object& before);
/// The same for a kind's attributes and choices, within that kind's own rules.
void followAttributes(Document& document, const Object& before);

} // namespace ww::systems
