#pragma once

#include "core/Format.h"
#include "document/Document.h"
#include "document/Schema.h"
#include "document/text/ValueWriter.h"

namespace ww {

inline constexpr auto mainFileName = "scenario.toml";
inline constexpr qint64 maxTextFileBytes = 64 << 20;
/// Of all of a scenario's text files together.
inline constexpr qint64 maxTextBytes = 256 << 20;
inline constexpr int maxTextFiles = 1000;
inline constexpr int maxObjects = 1'000'000;

/// The bytes of a scenario's text files, by name.
using TextFiles = QMap<QString, QByteArray>;

/// Its steps need not change the `format` line.
[[nodiscard]] const Format<TextFiles>& scenarioFormat();

struct StatedFormat {
    qint64 version = 0;
    int line = 0;
};
/// The `format = N` above a text's first table. It is found even if a later version writes the rest in a way of its
/// own.
[[nodiscard]] std::optional<StatedFormat> statedFormat(const QString& text);

/// An older format is upgraded. Fails if a file cannot be understood at all. A wrong value or an unknown key does not
/// fail: its text is kept, and checkDeclarations() reports it.
Result<Document> readDocument(const Schema& schema, TextFiles files,
                              const Format<TextFiles>& format = scenarioFormat());

/// With Spelling::AsRead, only the lines of what was edited differ from what was read. A file that was read is
/// written even if nothing is left in it, because git does not merge by object with a file that has been removed.
[[nodiscard]] TextFiles writeDocument(const Document& document, Spelling spelling = Spelling::AsRead,
                                      const Format<TextFiles>& format = scenarioFormat());

} // namespace ww
