#pragma once

#include "document/Document.h"

namespace ww::road {

/// Replaces the streets that a plan has grown by those that it gives now, with their junctions. What stood on the old
/// ones moves to the nearest new one. The same plan gives the same objects, with the same ids. Returns the new streets'
/// ids; after a failure the document is as it was.
Result<QStringList> growStreets(Document& document, const QString& planId);

} // namespace ww::road
