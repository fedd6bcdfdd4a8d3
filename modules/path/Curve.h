#pragma once

#include "core/Polyline.h"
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
    double riseIn = 0.0;   ///< On a spatial path, how far over the point each handle is.
    double riseOut = 0.0;
};

/// A path as it lies on the map: cubic Béziers through its points, measured by distance along it.
/// A spatial path also has its heights, goes on from its last point to its first, and is measured through the air.
/// It needs no ground, and those that were made last are remembered, so tools make their own from the document.
class Curve
{
public:
    /// `path` must be of a PathType. It may have any number of points, even none.
    explicit Curve(const Object& path);

    [[nodiscard]] const std::vector<Knot>& knots() const { return m_shape->knots; }
    /// Its knots and one more, which has no id, with handles that keep the shape.
    [[nodiscard]] std::vector<Knot> knotsWithOneAt(double distance) const;
    /// At height 0.
    [[nodiscard]] const Box& bounds() const { return m_shape->bounds; }
    [[nodiscard]] double length() const { return m_shape->stations.empty() ? 0.0 : m_shape->stations.back().distance; }

    /// Beyond either end the curve goes straight on.
    [[nodiscard]] Vec2 position(double distance) const;
    /// Only a spatial path has one.
    [[nodiscard]] double height(double distance) const;
    [[nodiscard]] Vec2 direction(double distance) const;
    /// One over the radius, measured over 20 m; positive in a bend to the right.
    [[nodiscard]] double curvature(double distance) const;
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

    struct Shape {
        explicit Shape(Objects ofPoints);

        [[nodiscard]] Vec3 pointAt(double parameter) const;
        [[nodiscard]] std::size_t segments() const { return knots.size() - std::size_t(!isSpatial); }

        Objects points;
        bool isSpatial;
        std::vector<Knot> knots;
        std::vector<Station> stations;
        Box bounds;
    };

    [[nodiscard]] double parameterAt(double distance) const;

    std::shared_ptr<const Shape> m_shape;
};

/// A path's grade points as (distance, height), in order. One whose anchor is lost is left out.
[[nodiscard]] std::vector<Vec2> gradesOf(const Object& path, const Curve& curve);

} // namespace ww
