#pragma once

#include "document/Document.h"

namespace ww {

/// Makes a copy of a file one of the document's assets, and returns its name there. The original may then go. A file
/// that is already an asset is not added twice, and no asset is ever replaced.
Result<QString> adoptFile(Document& document, const QString& path);

} // namespace ww
