#include "systems/play/Plot.h"

#include "core/Units.h"

#include <QPainter>

namespace ww::systems {
namespace {

/// So that at most `most` of them fit in `span`.
double roundStride(double span, double most)
{
    return roundStep(span / std::max(most, 1.0));
}

/// Returns how far down it goes.
double paintLegend(QPainter& painter, const Plot& plot, const QRectF& room, const QColor& ink)
{
    const QFontMetricsF metrics(painter.font());
    QPointF at = room.topLeft();
    const auto put = [&](const QString& text, const QColor& colour) {
        const QString shown = metrics.elidedText(text, Qt::ElideMiddle, room.width());
        const double width = metrics.horizontalAdvance(shown);
        if (at.x() + width > room.right() + 1.0)
            at = {room.left(), at.y() + metrics.height()};
        painter.setPen(colour);
        painter.drawText(at + QPointF(0.0, metrics.ascent()), shown);
        at.rx() += width + 12.0;
    };
    if (!plot.title.isEmpty())
        put(plot.title, ink);
    for (const Plot::Line& line : plot.lines) {
        if (!line.label.isEmpty() && at.y() < room.top() + room.height() / 4.0)
            put("● " + line.label, line.colour);
    }
    return at.y() + 1.5 * metrics.height();
}

} // namespace

QColor Plot::colourAt(qsizetype index)
{
    return Chart::colourOf(index);
}

QPolygonF Plot::thinned(qint64 count, const std::function<QPointF(qint64)>& pointAt)
{
    constexpr qint64 mostStretches = 200;
    constexpr qint64 mostLooks = 16;
    const qint64 stride = count / mostStretches + 1;
    QPolygonF points;
    for (qint64 first = 0; first < count; first += stride) {
        QPointF low = pointAt(first);
        QPointF high = low;
        for (qint64 index = first; index < std::min(first + stride, count); index += stride / mostLooks + 1) {
            const QPointF point = pointAt(index);
            low = point.y() < low.y() ? point : low;
            high = point.y() > high.y() ? point : high;
        }
        points << (low.x() < high.x() ? low : high) << (low.x() < high.x() ? high : low);
    }
    if (count > 0)
        points << pointAt(count - 1);
    points.removeIf([](const QPointF& point) { return !(std::abs(point.y()) < 1e150); });
    return points;
}

void Plot::paint(QPainter& painter, const QRectF& room, const QColor& ink) const
{
    const QFontMetricsF metrics(painter.font());
    Range values{0.0, 0.0};
    for (const Line& line : lines) {
        for (const QPointF& point : line.points)
            values = {std::min(values.low, point.y()), std::max(values.high, point.y())};
    }
    values.high = values.high - values.low < 1e-12 ? values.low + 1.0 : values.high;
    QRectF area = room;
    area.setTop(paintLegend(painter, *this, room, ink));
    area.setBottom(room.bottom() - metrics.height() - 1.0);
    const double rise = roundStride(values.high - values.low, area.height() / 26.0);
    values = {std::floor(values.low / rise + 1e-9) * rise, std::ceil(values.high / rise - 1e-9) * rise};
    QList<double> marks;
    for (int mark = 0; values.low + mark * rise < values.high + rise / 2.0; ++mark) {
        marks << values.low + mark * rise;
        area.setLeft(std::max(area.left(), room.left() + 6.0 + metrics.horizontalAdvance(briefly(marks.last()))));
    }
    const double span = std::max(time.high - time.low, 1e-9);
    const auto pixelOf = [&](const QPointF& point) {
        return QPointF(area.left() + area.width() * (point.x() - time.low) / span,
                       area.bottom() - area.height() * (point.y() - values.low) / (values.high - values.low));
    };

    QColor quiet = ink;
    quiet.setAlphaF(0.7F);
    QColor faint = ink;
    faint.setAlphaF(0.14F);
    for (const double mark : std::as_const(marks)) {
        const double y = pixelOf({0.0, mark}).y();
        painter.setPen(faint);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(quiet);
        painter.drawText(QRectF(room.left(), y - 10.0, area.left() - room.left() - 5.0, 20.0),
                         Qt::AlignRight | Qt::AlignVCenter, briefly(mark));
    }
    const QRectF foot(area.left(), area.bottom() + 1.0, area.width(), metrics.height());
    const QString last = (briefly(time.high) + ' ' + timeUnit).trimmed();
    painter.drawText(foot, Qt::AlignRight, last);
    const double run = roundStride(span, area.width() / 60.0);
    for (int mark = 0; mark < 100; ++mark) {
        const double at = (std::ceil(time.low / run) + mark) * run;
        if (const double x = pixelOf({at, 0.0}).x(); x < area.right() - metrics.horizontalAdvance(last) - 22.0)
            painter.drawText(QRectF(x - 40.0, foot.top(), 80.0, foot.height()), Qt::AlignHCenter, briefly(at));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Line& line : lines) {
        QPolygonF pixels(line.points.size());
        std::ranges::transform(line.points, pixels.begin(), pixelOf);
        painter.setPen(QPen(line.colour, lines.size() > 30 ? 1.0 : 1.6, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        painter.drawPolyline(pixels);
    }
}

} // namespace ww::systems
