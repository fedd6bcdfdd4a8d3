#pragma once

#include "document/Property.h"
#include "scene/Forms.h"

namespace ww {

/// The generated plants, rocks and posts that every scenario can use.
[[nodiscard]] QList<Choice> stockModels();
/// `key` must be one of those.
[[nodiscard]] const Forms& stockModel(const QString& key);

} // namespace ww
