#pragma once

#include "core/Surface.h"
#include "scene/ModelBuilder.h"

#include <QString>

namespace ww::road {

/// Draws the surfaces of streets, from points on the map, about one origin.
class Sketch
{
public:
    /// From left to right, as one looks along a strip.
    using Row = std::array<MapPoint, 2>;
    using Triangle = std::array<MapPoint, 3>;

    Sketch(const Surface& surface, const Vec3& origin) : m_surface(surface), m_origin(origin) {}

    void asphalt(std::span<const Row> rows);
    /// It is lit as a plane of that slope, so that its creases do not show.
    void asphalt(std::span<const Triangle> triangles, const Vec2& slope);
    /// With its kerb, which is on the left of each row. The rows are at the level of the carriageway.
    void pavement(std::span<const Row> rows);
    /// What leads down to the ground from an edge, which is on the left of each row. The right says only which way.
    void bank(std::span<const Row> rows, bool isBehindPavement);
    /// The same where there is no ground to lead down to.
    void ledge(std::span<const Row> rows, bool isBehindPavement);
    void verge(std::span<const Row> rows);
    void island(std::span<const Row> rows);
    /// White unless it names another `colour`, and a little over the carriageway. The corners are those of a convex
    /// shape, in order.
    void marking(std::initializer_list<MapPoint> corners, const QString& colour = {});
    /// The panels of a level crossing, with the rails in them. The rows are at the rails.
    void railPanels(std::span<const Row> rows);

    [[nodiscard]] Model::Meshes takeMeshes() { return m_builder.takeMeshes(); }

private:
    /// Each end is so far to the right of a row's left point, or to the right of its right point if `fromRight`.
    struct Offset {
        double across;
        double up;
        bool fromRight = false;
    };

    void strip(std::span<const Row> rows, const Offset& left, const Offset& right);
    [[nodiscard]] Vec3 placed(const MapPoint& point) const { return m_surface.toWorld(point) - m_origin; }

    const Surface& m_surface;
    Vec3 m_origin;
    ModelBuilder m_builder;
};

} // namespace ww::road
