#pragma once

#include "document/Document.h"

namespace ww {

class Schema;

/// Says why an object's property may not take a value in this document, if it may not.
Status checkEdit(const Document& document, const Object& object, const Property& property, const Value& value);

/// An object or a record after one of its properties has changed: each choice that depends on that is one of its
/// options again.
[[nodiscard]] Object withValidOptions(const Document& document, Object object, const Property* changed = nullptr);

/// Sets a checked value and keeps the rest consistent: what stands on a path stays on it when it is moved to another
/// path, or when its path gets other points.
void applyEdit(Document& document, const QString& id, const Property& property, const Value& value);

/// Applies `key=value` texts to an object. On failure the document may be half changed, so pass a copy.
Status assign(Document& document, const QString& id, const QStringList& assignments);

/// Adds an object with `key=value` texts, as assign() does, and returns its id. If it must belong to something and
/// the document has only one candidate, it belongs to that.
Result<QString> addObject(Document& document, const ObjectType& type, const QStringList& assignments);

/// Makes a file the asset that all who name the `missing` one use. On failure the document is as it was.
Status relinkAsset(Document& document, const QString& missing, const QString& path);

/// On failure the document may be half changed, so pass a copy.
Status applyFix(Document& document, const Schema& schema, const Fix& fix);

} // namespace ww
