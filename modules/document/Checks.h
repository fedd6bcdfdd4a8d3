#pragma once

#include "document/Document.h"

namespace ww {

/// What the declarations alone can tell: unreadable values, unknown keys and types, broken references and missing
/// assets.
[[nodiscard]] Problems checkDeclarations(const Document& document);

/// Says what is wrong with the object or the asset that a value names, if it names one.
Status checkTarget(const Document& document, const Property& property, const Value& value);

/// The problem of an id that is not in the document, with the one that was probably meant.
[[nodiscard]] Problem noSuchObject(const Document& document, const QString& id);

} // namespace ww
