#include "editor/window/PlaceLabel.h"

#include "core/Sphere.h"
#include "core/Units.h"

namespace ww {

void PlaceLabel::showPlace(const std::optional<MapPoint>& point, const Surface& surface,
                           const std::optional<LonLat>& origin)
{
    if (!point) {
        clear();
        return;
    }
    if (origin && std::exchange(m_crs, mapCrs(*origin)) != mapCrs(*origin))
        m_toLonLat = Projection::between(m_crs, lonLatCrs);
    const QString height = displayText(point->height, Unit::Metre, 0);
    if (const Sphere* sphere = surface.sphere()) {
        setText(displayText(Sphere::lonLatOf(sphere->directionAt(point->xy)), 5) + "  " + height);
    } else if (const std::optional<Vec2> lonLat =
                   origin && m_toLonLat ? m_toLonLat->forward(point->xy) : std::nullopt) {
        setText(displayText(LonLat{lonLat->x, lonLat->y}, 5) + "  " + height);
    } else {
        setText(tr("%1 east  %2 north  %3 up")
                    .arg(displayText(point->xy.x, Unit::Metre, 0), displayText(point->xy.y, Unit::Metre, 0), height));
    }
}

} // namespace ww
