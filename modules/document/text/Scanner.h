#pragma once

#include "core/Result.h"
#include "document/text/Source.h"

namespace ww {

/// How deep lists, tables and dotted keys may nest. The TOML parser recurses, so this is checked before it runs.
inline constexpr int maxNesting = 32;

/// How many keys one table may have, and how many tables and list elements one file.
inline constexpr int maxKeysInTable = 1000;
inline constexpr int maxPartsInFile = 1'000'000;

/// Cuts TOML text into sections; the first is what stands above any header. Joined again they give the same text.
///
/// Only what is past those limits fails here. Other mistakes are left to the parser, whose messages are better, and the
/// sections of such text mean nothing.
Result<QList<SourceSection>> scanSections(const QString& file, const QString& text, int firstLine = 1);

/// The `key = value` pairs of an inline table that the parser has accepted; none for any other value.
[[nodiscard]] QList<SourceEntry> scanPairs(const QString& text);

} // namespace ww
