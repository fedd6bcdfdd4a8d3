#pragma once

#include "document/Property.h"

namespace ww {

/// Reads a value written as it would be in a file, after the `=`.
Result<Value> readValueText(const Property& property, const QString& text);

} // namespace ww
