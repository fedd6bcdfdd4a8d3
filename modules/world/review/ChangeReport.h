#pragma once

#include "world/review/Changes.h"

namespace ww {

/// Changes that are near each other, and so share a pair of pictures.
struct ChangedPlace {
    Vec2 centre{0.0};
    double radius = 0.0; ///< 0 for the whole world.
    QList<Change> changes;
    QString name;      ///< By the line or the marker that it is near.
    QByteArray before; ///< JPEG; empty if it could not be drawn.
    QByteArray after;
};

/// Those that have nothing to show, or are past the most places that a report has, are put in `rest`.
[[nodiscard]] QList<ChangedPlace> changedPlaces(const Document& after, const QList<Change>& changes,
                                                QList<Change>& rest);

/// One page that needs no other file.
[[nodiscard]] QByteArray changeReport(const QString& from, const QString& to, const QList<ChangedPlace>& places,
                                      const QList<Change>& rest);

} // namespace ww
