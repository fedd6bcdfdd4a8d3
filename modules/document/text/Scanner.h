#pragma once

#include "core/Result.h"
#include "document/text/Source.h"

namespace ww {

/// How deep lists, tables and dotted keys may nest. The TOML parser recurses, so this is checked before it runs.
inline constexpr int maxNesting = 32;

/// Cuts TOML text into sections; the first is what stands above any header. Joined again they give the same text.
///
/// Only too deep nesting fails here. Other mistakes are left to the parser, whose messages are better, and the
/// sections of such text mean nothing.
Result<QList<SourceSection>> scanSections(const QString& file, const QString& text);

} // namespace ww
