#pragma once

#include "document/Document.h"
#include "document/Schema.h"
#include "document/text/ValueWriter.h"

namespace ww {

/// The version that this program writes, and the newest that it reads.
inline constexpr int formatVersion = 1;
inline constexpr auto mainFileName = "scenario.toml";
inline constexpr qint64 maxTextFileBytes = 64 << 20;

/// The bytes of a scenario's text files, by name.
using TextFiles = QMap<QString, QByteArray>;

/// Fails if a file cannot be understood at all. A wrong value or an unknown key does not fail: its text is kept, and
/// checkDeclarations() reports it.
Result<Document> readDocument(const Schema& schema, const TextFiles& files);

/// With Spelling::AsRead, only the lines of what was edited differ from what was read.
[[nodiscard]] TextFiles writeDocument(const Document& document, Spelling spelling = Spelling::AsRead);

} // namespace ww
