#include "editor/graph/CanvasModel.h"

namespace ww {
namespace {

constexpr double leastZoom = 0.2;

} // namespace

void CanvasModel::pan(const QPointF& pixels)
{
    m_origin += pixels;
    Q_EMIT viewChanged();
}

void CanvasModel::zoomAt(const QPointF& pixel, double factor)
{
    const QPointF held = toCanvas(pixel);
    m_zoom = std::clamp(m_zoom * factor, leastZoom, 2.0);
    pan(pixel - toPixel(held));
}

void CanvasModel::fit(const QRectF& room)
{
    const QRectF all = extent();
    m_zoom = all.isEmpty()
                 ? 1.0
                 : std::clamp(std::min(room.width() / all.width(), room.height() / all.height()), leastZoom, 1.0);
    m_origin = (room.center() - all.center() * m_zoom).toPoint();
    Q_EMIT viewChanged();
}

void CanvasModel::showGesture(const QLineF& wire, const QRectF& band)
{
    m_draggedWire = wire;
    m_band = band;
    Q_EMIT gestureChanged();
}

void CanvasModel::setDark(bool isDark)
{
    m_isDark = isDark;
    Q_EMIT themeChanged();
}

} // namespace ww
