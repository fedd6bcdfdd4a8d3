#include "editor/window/PlaceLabel.h"

#include "core/Sphere.h"
#include "core/Units.h"

namespace ww {

void PlaceLabel::showPlace(const std::optional<MapPoint>& point, const Ground& ground,
                           const std::optional<LonLat>& origin, double contours)
{
    if (!point) {
        clear();
        return;
    }
    if (origin && std::exchange(m_crs, mapCrs(*origin)) != mapCrs(*origin))
        m_toLonLat = Projection::between(m_crs, lonLatCrs);
    const QString height = displayText(point->height, Unit::Metre, 0);
    if (const Sphere* sphere = ground.surface().sphere()) {
        setText(displayText(Sphere::lonLatOf(sphere->directionAt(point->xy)), 5) + "  " + height);
    } else if (const std::optional<Vec2> lonLat =
                   origin && m_toLonLat ? m_toLonLat->forward(point->xy) : std::nullopt) {
        setText(displayText(LonLat{lonLat->x, lonLat->y}, 5) + "  " + height);
    } else {
        setText(tr("%1 east  %2 north  %3 up")
                    .arg(displayText(point->xy.x, Unit::Metre, 0), displayText(point->xy.y, Unit::Metre, 0), height));
    }
    if (const double depth = ground.topAt(point->xy) - point->height; depth >= 0.5)
        setText(tr("%1, under %2 of water").arg(text(), displayText(depth, Unit::Metre, 0)));
    if (const ww::Box extent = ground.graph().extent();
        !extent.isEmpty() && !ground.surface().sphere()
        && glm::clamp(point->xy, Vec2(extent.low), Vec2(extent.high)) != point->xy)
        setText(tr("%1, beyond the file").arg(text()));
    if (contours > 0.0)
        setText(tr("Contours: %1").arg(displayText(contours, Unit::Metre)) + "   " + text());
}

} // namespace ww
