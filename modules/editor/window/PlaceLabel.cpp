#include "editor/window/PlaceLabel.h"

#include "core/Units.h"

namespace ww {

void PlaceLabel::showPlace(const std::optional<MapPoint>& point, const std::optional<LonLat>& origin)
{
    if (!point) {
        clear();
        return;
    }
    if (origin && std::exchange(m_crs, mapCrs(*origin)) != mapCrs(*origin))
        m_toLonLat = Projection::between(m_crs, lonLatCrs);
    const QString height = displayText(point->height, Unit::Metre, 0);
    if (const std::optional<Vec2> lonLat = origin && m_toLonLat ? m_toLonLat->forward(point->xy) : std::nullopt) {
        const auto degrees = [this](double value) { return locale().toString(std::abs(value), 'f', 5); };
        setText(tr("%1  %2  %3")
                    .arg((lonLat->x < 0.0 ? tr("%1° W") : tr("%1° E")).arg(degrees(lonLat->x)),
                         (lonLat->y < 0.0 ? tr("%1° S") : tr("%1° N")).arg(degrees(lonLat->y)), height));
    } else {
        setText(tr("%1 east  %2 north  %3 up")
                    .arg(displayText(point->xy.x, Unit::Metre, 0), displayText(point->xy.y, Unit::Metre, 0), height));
    }
}

} // namespace ww
