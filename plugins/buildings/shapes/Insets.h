#pragma once

#include "buildings/shapes/Shape.h"

namespace ww::buildings {

/// A face with its edges moved outwards, or inwards by a negative distance: what is inside, and the strips that make
/// the border between the old edges and the new.
[[nodiscard]] Patches offsetOf(const Patch& face, double distance);

/// About the largest rectangle in a face that has sides along `direction`. Nothing if there is no room for one.
[[nodiscard]] Patches innerRectangleOf(const Patch& face, const Point& direction);

/// Takes strips off a face, along one edge after another.
class Setback
{
public:
    explicit Setback(const Patch& face);

    [[nodiscard]] std::size_t edgeCount() const { return m_whole.size(); }
    [[nodiscard]] Point along(std::size_t edge) const { return m_plane.axes() * Point(edgeOf(m_whole, edge), 0.0); }
    [[nodiscard]] Point outward(std::size_t edge) const { return glm::cross(along(edge), m_plane.normal()); }

    /// What is still there within `distance` of an edge.
    Patches take(std::size_t edge, double distance);
    [[nodiscard]] Patches remainder() const { return patchesOf(m_rest, {1.0, 0.0}); }

private:
    [[nodiscard]] Patches patchesOf(const std::vector<Ring>& rings, const Vec2& firstEdge) const;

    FacePlane m_plane;
    Ring m_whole;
    std::vector<Ring> m_rest;
};

} // namespace ww::buildings
