#pragma once

#include "path/Curve.h"
#include "road/lanes/Road.h"

namespace ww::road {

/// A file's road, on the map, as a street. Survey reads it back.
struct SurveyedStreet {
    SurveyedStreet(const Document& document, Road ofRoad);

    [[nodiscard]] Anchor anchorAt(double s) const;

    Road road;
    Object object;

private:
    void fitPoints();

    double m_middle = 0.0;
    std::vector<double> m_stations; ///< The s of each of its points.
};

/// A record with an id that follows those of `list`.
[[nodiscard]] Object nextIn(const Objects& list, const ObjectType& type);

} // namespace ww::road
