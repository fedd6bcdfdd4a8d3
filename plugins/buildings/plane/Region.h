#pragma once

#include "buildings/plane/Ring.h"

#include <memory>

struct GEOSGeom_t;
struct GEOSPrepGeom_t;

namespace ww::buildings {

/// Any part of the plane, with holes or in pieces, worked by GEOS. An operation that GEOS cannot do gives an empty one.
/// One thread at a time may use it and its copies.
class Region
{
public:
    Region() = default;
    /// The ring may run either way round, and cross itself.
    explicit Region(RingView ring);
    static Region unionOf(std::span<const RingView> rings);

    [[nodiscard]] Region within(const Region& other) const;
    [[nodiscard]] Region without(const Region& other) const;
    /// With pointed corners. A negative distance shrinks it.
    [[nodiscard]] Region grown(double distance) const;
    [[nodiscard]] Region hull() const;

    /// Those that do not hang together.
    [[nodiscard]] std::vector<Region> pieces() const;
    /// Each piece's outer edge.
    [[nodiscard]] std::vector<Ring> outlines() const;
    /// The edges of all holes, anticlockwise.
    [[nodiscard]] std::vector<Ring> holes() const;
    [[nodiscard]] std::vector<Ring> triangles() const;

    [[nodiscard]] bool contains(const Vec2& xy) const;
    [[nodiscard]] bool contains(RingView ring) const;

private:
    static Region owning(GEOSGeom_t* geometry);
    [[nodiscard]] bool holds(const Region& other) const;

    std::shared_ptr<const GEOSGeom_t> m_geometry;
    mutable std::shared_ptr<const GEOSPrepGeom_t> m_index;
};

} // namespace ww::buildings
