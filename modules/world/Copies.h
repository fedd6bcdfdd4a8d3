#pragma once

#include "document/Document.h"

namespace ww {

/// The same values under an id, with no tie to the text that they were read from.
[[nodiscard]] Object copyOf(const Object& original, const QString& id);

/// Puts copies of objects in a document, with their comments and under new ids, and returns those in the same order.
/// Copies refer to each other as the originals do. A reference that then leads nowhere is cleared, and a copy that
/// cannot be without it is left out.
QStringList putCopies(Document& document, const Objects& originals);

} // namespace ww
