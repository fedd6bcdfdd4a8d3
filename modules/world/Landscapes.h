#pragma once

#include "document/Document.h"
#include "document/Schema.h"

namespace ww {

/// A ready terrain graph to start from.
struct Landscape {
    QString key;
    QString label;
};

[[nodiscard]] QList<Landscape> landscapes();
/// Replaces a document's terrain graph. Imported ground stays, unconnected, and so does all that lies on the ground.
Status useLandscape(Document& document, const Schema& schema, const QString& key);

/// Trees, bushes, boulders and grass. They follow the climate, so they suit every landscape.
void addUsualScatter(Document& document);

} // namespace ww
