#pragma once

#include "document/Document.h"

namespace ww::systems {

/// The names and the commonest functions for the formulas of one object, as Property::formulaWords gives them.
[[nodiscard]] QList<Choice> vocabulary(const Document& document, const QString& id);

} // namespace ww::systems
