#include "editor/tools/Marks.h"

#include "editor/tools/Gesture.h"
#include "play/shell/Theme.h"

#include <QPainter>

namespace ww {
namespace {

constexpr QColor markShade(16, 19, 23, 200);

void paintArrowHead(QPainter& painter, const Vec2& tip, const Vec2& direction, double size, const QColor& colour)
{
    const Vec2 base = tip - direction * size;
    const Vec2 side = Vec2(-direction.y, direction.x) * size * 0.55;
    painter.setPen(QPen(markShade, 1.0));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{toPoint(tip), toPoint(base + side), toPoint(base - side)});
}

void paintLine(QPainter& painter, const Marks::Line& line)
{
    if (line.isFilled) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(qRed(line.colour), qGreen(line.colour), qBlue(line.colour), 60));
        painter.drawPolygon(line.points);
    }
    // A dark edge keeps it readable on snow.
    painter.setPen(QPen(QColor(16, 19, 23, 90), line.width + 2.0, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
    painter.drawPolyline(line.points);
    painter.setPen(QPen(QColor(line.colour), line.width, line.style, Qt::RoundCap, Qt::BevelJoin));
    painter.drawPolyline(line.points);
    if (line.hasArrow && line.points.size() > 1) {
        const Vec2 direction = directionOr(toVector(line.points.last() - line.points[line.points.size() - 2]), {1, 0});
        paintArrowHead(painter, toVector(line.points.last()) + direction * 8.0, direction, 13.0, line.colour);
    }
}

void paintCaption(QPainter& painter, const Vec2& leftMiddle, const QString& text)
{
    const QString shown = painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 360);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(shown) + 14.0, painter.fontMetrics().height() + 6.0);
    box.moveTo(std::min(leftMiddle.x, painter.window().width() - box.width()), leftMiddle.y - box.height() / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(markShade);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, shown);
}

void paintPin(QPainter& painter, const Marks::Pin& pin)
{
    constexpr double radius = Marks::Pin::radius;
    const bool isPlain = pin.colour == Marks::plain;
    if (pin.isCrowdedOut) {
        painter.setPen(QPen(markShade, 1.0));
        painter.setBrush(QColor(pin.colour));
        painter.drawEllipse(toPoint(pin.foot), 2.5, 2.5);
        return;
    }
    paintLine(painter, {{toPoint(pin.foot), toPoint(pin.head)}, pin.colour, 1.0});
    if (pin.facing != Vec2(0.0))
        paintArrowHead(painter, pin.head + pin.facing * (radius + 8.0), pin.facing, 10.0, pin.colour);
    painter.setPen(QPen(isPlain ? QColor(pin.colour) : markShade, 1.3));
    painter.setBrush(QColor(isPlain ? 0x23272d : pin.colour));
    painter.drawEllipse(toPoint(pin.head), radius, radius);
    icon(pin.icon, isPlain ? Qt::white : Qt::black)
        .paint(&painter, QRect(toPoint(pin.head).toPoint() - QPoint(8, 8), QSize(16, 16)));
    if (!isPlain && !pin.label.isEmpty())
        paintCaption(painter, pin.head + Vec2(radius + 10.0, 0.0), pin.label);
}

} // namespace

void Marks::paint(QPainter& painter, const Vec2& pointer) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Line& line : lines)
        paintLine(painter, line);
    for (const Pin& pin : pins)
        paintPin(painter, pin);
    for (const Dot& dot : dots) {
        painter.setPen(QPen(markShade, 1.5));
        painter.setBrush(QColor(dot.colour));
        const QRectF box(toPoint(dot.at - dot.radius), toPoint(dot.at + dot.radius));
        if (dot.isSquare)
            painter.drawRect(box);
        else
            painter.drawEllipse(box);
        painter.drawText(box.adjusted(-9, -9, 9, 9), Qt::AlignCenter, dot.letter);
    }
    if (!tip.isEmpty())
        paintCaption(painter, pointer + Vec2(16.0, 26.0), tip);
}

} // namespace ww
