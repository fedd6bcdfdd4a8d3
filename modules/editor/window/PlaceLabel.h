#pragma once

#include "core/Surface.h"
#include "geo/Projection.h"

#include <QLabel>

namespace ww {

/// Says where a point is: in degrees if the map has a place on Earth, and else in metres; and how high.
class PlaceLabel final : public QLabel
{
    Q_OBJECT

public:
    PlaceLabel() { setObjectName("place"); }

    void showPlace(const std::optional<MapPoint>& point, const Surface& surface, const std::optional<LonLat>& origin);

private:
    QString m_crs;
    Result<Projection> m_toLonLat = Problem();
};

} // namespace ww
