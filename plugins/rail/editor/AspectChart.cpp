#include "rail/editor/AspectChart.h"

#include "rail/models/SignalModel.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace ww::rail {

QImage aspectChart(const SignalKind& kind, double pixelRatio)
{
    const QSizeF size(270.0, 92.0);
    QImage chart((size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    chart.setDevicePixelRatio(pixelRatio);
    chart.fill(Qt::transparent);
    QPainter painter(&chart);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = QGuiApplication::font();
    font.setPixelSize(10);
    painter.setFont(font);

    Box head;
    for (const SignalKind::Light& lamp : kind.lamps)
        head.include(lamp.place);
    const Vec3 span = head.isEmpty() ? Vec3(0.0) : head.high - head.low;
    const double scale = 40.0 / std::max({span.x * 1.3, span.z, 0.9});
    const double column = std::min(size.width() / double(kind.aspects.size()), 70.0);
    for (std::size_t i = 0; i < kind.aspects.size(); ++i) {
        const SignalKind::Aspect& aspect = kind.aspects[i];
        const QPointF middle((double(i) + 0.5) * column, 31.0);
        const QPointF half(span.x * scale / 2.0 + 10.0, span.z * scale / 2.0 + 10.0);
        painter.setPen(QColor(0x8b9096));
        painter.setBrush(QColor(0x141516));
        painter.drawRoundedRect(QRectF(middle - half, middle + half), 9.0, 9.0);
        for (std::size_t lamp = 0; lamp < kind.lamps.size(); ++lamp) {
            const Vec3 place = (kind.lamps[lamp].place - head.centre()) * scale;
            const Colour light = colourOf(kind.lamps[lamp].colour);
            const QColor colour =
                (aspect.lit >> lamp & 1U) != 0 ? QColor::fromRgbF(light.r, light.g, light.b) : QColor(0x3a3f45);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawEllipse(middle + QPointF(place.x, -place.z), 4.6, 4.6);
            painter.setPen((aspect.flashing >> lamp & 1U) != 0 ? QPen(colour, 1.5, Qt::DotLine) : Qt::NoPen);
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(middle + QPointF(place.x, -place.z), 7.4, 7.4);
        }
        painter.setPen(QGuiApplication::palette().text().color());
        painter.drawText(QRectF(double(i) * column, 64.0, column, 28.0), Qt::AlignHCenter | Qt::TextWordWrap,
                         aspect.meaning);
    }
    painter.end();
    return chart;
}

} // namespace ww::rail
