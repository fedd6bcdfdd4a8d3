#pragma once

#include "geo/Projection.h"
#include "terrain/Ground.h"

#include <QLabel>

namespace ww {

/// Says where a point is: in degrees if the map has a place on Earth, and else in metres; and how high.
class PlaceLabel final : public QLabel
{
    Q_OBJECT

public:
    PlaceLabel() { setObjectName("place"); }

    /// `contours` is the metres between those, or 0.
    void showPlace(const std::optional<MapPoint>& point, const Ground& ground, const std::optional<LonLat>& origin,
                   double contours);

private:
    QString m_crs;
    Result<Projection> m_toLonLat = Problem();
};

} // namespace ww
