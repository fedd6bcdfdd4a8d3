#pragma once

#include "path/PathTypes.h"

namespace ww {

/// A point of a curve, with its handles worked out. The handles are relative to the point.
struct Knot {
    QString id;
    Vec2 position{0.0};
    Vec2 in{0.0};
    Vec2 out{0.0};
    std::optional<double> height;
    double distance = 0.0; ///< From the start.
};

/// A path as it lies on the map: cubic Béziers through its points, measured by distance along it.
/// It needs no ground and is quick to make, so tools make their own from the document.
class Curve
{
public:
    /// `path` must be of a PathType. It may have any number of points, even none.
    explicit Curve(const Object& path);

    [[nodiscard]] const std::vector<Knot>& knots() const { return m_knots; }
    [[nodiscard]] double length() const { return m_stations.empty() ? 0.0 : m_stations.back().distance; }

    /// Beyond either end the curve goes straight on.
    [[nodiscard]] Vec2 position(double distance) const;
    [[nodiscard]] Vec2 direction(double distance) const;
    /// The distance at which the curve comes closest to `xy`, among those within `window`.
    [[nodiscard]] double nearest(const Vec2& xy, Range window = {}) const;

    struct Bend {
        double radius = infinity;
        double distance = 0.0;
    };
    /// Measured over 20 m, so that a corner has a small radius and not none.
    [[nodiscard]] Bend tightestBend() const;

    /// Nothing if the anchor's point is not on this curve.
    [[nodiscard]] std::optional<double> resolve(const Anchor& anchor) const;
    /// Anchors a distance to the nearest point, with the offset rounded to `step`.
    [[nodiscard]] Anchor anchorAt(double distance, double step = 1e-9) const;

private:
    struct Station {
        double distance;
        double parameter; ///< The segment's index, plus how far through it.
        Vec2 position;
    };

    [[nodiscard]] double parameterAt(double distance) const;
    [[nodiscard]] Vec2 pointAt(double parameter) const;

    std::vector<Knot> m_knots;
    std::vector<Station> m_stations;
};

} // namespace ww
