#pragma once

#include "document/Property.h"

namespace ww {

/// Whether text that has not been edited keeps its spelling and order, or is written afresh.
enum class Spelling { AsRead, Canonical };

/// A value as TOML. A list takes a line for each record, and `closingComments` stand after the last.
[[nodiscard]] QString valueText(const Property& property, const Value& value, Spelling spelling = Spelling::Canonical,
                                const QString& closingComments = {});

[[nodiscard]] QString quoted(const QString& text);
/// Bare if TOML allows, and else quoted.
[[nodiscard]] QString keyText(const QString& key);
/// The shortest exact form that TOML reads as a decimal number.
[[nodiscard]] QString decimalText(double number);

} // namespace ww
