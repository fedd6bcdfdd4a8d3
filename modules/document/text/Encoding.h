#pragma once

#include "core/Result.h"
#include "document/text/Source.h"

namespace ww {

struct DecodedFile {
    QString text; ///< With LF line ends.
    Encoding encoding = Encoding::Utf8;
    bool usesCrLf = false;
};

/// Fails, with the line, on bytes that are not text.
Result<DecodedFile> decodeSource(const QString& name, const QByteArray& bytes);

[[nodiscard]] QByteArray encodeSource(QString text, Encoding encoding, bool usesCrLf);

} // namespace ww
