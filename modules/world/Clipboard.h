#pragma once

#include "document/Document.h"
#include "document/Schema.h"

namespace ww {

/// The assets of one copy may be this large, in all.
inline constexpr qint64 maxCopiedAssetBytes = 64 << 20;

/// Objects as the text of a scenario. What they need and has no place of its own, such as an imported model, comes
/// along, and so do the assets, in comment lines.
Result<QString> clipboardText(const Document& document, const Objects& objects);

/// Reads such a text, or any part of a scenario's. What came along is put in the document unless it is there already.
/// Returns the objects themselves, for putCopies(). On failure the document may be half changed, so pass a copy.
Result<Objects> takeFromClipboard(Document& document, const Schema& schema, const QString& text);

} // namespace ww
