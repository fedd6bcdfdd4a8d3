#pragma once

#include "systems/running/Dashboard.h"

#include <QColor>
#include <QPolygonF>

class QPainter;

namespace ww::systems {

/// A chart of values over time.
struct Plot {
    struct Line {
        QString label; ///< Without one, it is not in the legend.
        QColor colour;
        QPolygonF points;
    };

    QString title;
    QString timeUnit;
    Range time{0.0, 1.0};
    QList<Line> lines;

    void paint(QPainter& painter, const QRectF& room, const QColor& ink) const;

    /// Of those that read well on both light and dark.
    [[nodiscard]] static QColor colourAt(qsizetype index);
    /// At most some hundreds of the points, with the highest and the lowest of each stretch among them.
    [[nodiscard]] static QPolygonF thinned(qint64 count, const std::function<QPointF(qint64)>& pointAt);
};

} // namespace ww::systems
