#pragma once

#include "document/Document.h"

namespace ww {

/// Puts copies of objects in a document, under new ids, and returns those in the same order. Copies refer to each other
/// as the originals do. A reference that then leads nowhere is cleared, and a copy that cannot be without it is left
/// out.
QStringList putCopies(Document& document, const Objects& originals);

} // namespace ww
