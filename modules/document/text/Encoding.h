#pragma once

#include "core/Result.h"
#include "document/text/Source.h"

namespace ww {

/// Fills in a file's bytes, text, encoding and line ends. Fails, with the line, on bytes that are not text.
Result<SourceFile> decodeSource(const QString& name, const QByteArray& bytes);

[[nodiscard]] QByteArray encodeSource(QString text, Encoding encoding, bool usesCrLf);

} // namespace ww
