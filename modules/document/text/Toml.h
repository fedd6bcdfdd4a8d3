#pragma once

#include "core/Result.h"
#include "document/ObjectType.h"
#include "document/text/Source.h"

#include <toml++/toml.h>

// Private to the text format: nothing else in the project sees the TOML parser.

namespace ww {

/// Parses text that scanSections() has passed.
Result<toml::table> parseToml(const QString& file, const QString& text);

/// Reads and checks one property's value. `entry` gives a list's records their text, and may be null.
/// Keys that a record's type does not declare are added to `warnings`.
Result<Value> readValue(const Property& property, const toml::node& node, const SourceEntry* entry, Problems& warnings);

/// Any value on one line, with a table's keys sorted. `areWholesDecimal` writes 5 as 5.0, which means the same here.
[[nodiscard]] QString inlineText(const toml::node& node, bool areWholesDecimal = false);

[[nodiscard]] Place placeOf(const QString& file, const toml::source_region& region);
[[nodiscard]] Problem unknownKey(const ObjectType& type, const QString& key);

} // namespace ww
