#pragma once

#include "core/Surface.h"
#include "scene/ModelBuilder.h"

namespace ww::road {

/// Draws the surfaces of streets, from points on the map, about one origin.
class Sketch
{
public:
    /// From left to right, as one looks along a strip.
    using Row = std::array<MapPoint, 2>;

    Sketch(const Surface& surface, const Vec3& origin) : m_surface(surface), m_origin(origin) {}

    void asphalt(std::span<const Row> rows);
    /// With its kerb, which is on the left of each row. The rows are at the level of the carriageway.
    void pavement(std::span<const Row> rows);
    /// What leads down to the ground from an edge, which is on the left of each row. The right says only which way.
    void bank(std::span<const Row> rows, bool isBehindPavement);
    void island(std::span<const Row> rows);
    /// White, a little over the carriageway. The corners are anticlockwise.
    void marking(std::initializer_list<MapPoint> corners);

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
