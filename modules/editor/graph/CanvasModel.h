#pragma once

#include <QAbstractListModel>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace ww {

/// What every node canvas has: the part of it that is in view, and a band that is being dragged. A subclass adds a row
/// for each node.
class CanvasModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A canvas panel makes it.")
    Q_PROPERTY(QRectF band MEMBER m_band NOTIFY gestureChanged)
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY viewChanged)
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY viewChanged)
    Q_PROPERTY(bool dark MEMBER m_isDark NOTIFY themeChanged)

public:
    /// What all the nodes take up on the canvas.
    [[nodiscard]] virtual QRectF extent() const = 0;

    [[nodiscard]] QPointF toCanvas(const QPointF& pixel) const { return (pixel - m_origin) / m_zoom; }
    [[nodiscard]] QPointF toPixel(const QPointF& point) const { return point * m_zoom + m_origin; }
    void pan(const QPointF& pixels);
    /// The place under the pixel stays there.
    void zoomAt(const QPointF& pixel, double factor);
    /// Brings every node into a rectangle of pixels.
    void fit(const QRectF& room);

    /// What a gesture shows while it lasts. Null values show nothing.
    void showGesture(const QLineF& wire, const QRectF& band);
    void setDark(bool isDark);

Q_SIGNALS:
    void gestureChanged();
    void viewChanged();
    void themeChanged();

protected:
    [[nodiscard]] const QLineF& draggedWire() const { return m_draggedWire; }

private:
    QLineF m_draggedWire;
    QRectF m_band;
    QPointF m_origin;
    double m_zoom = 1.0;
    bool m_isDark = true;
};

} // namespace ww
