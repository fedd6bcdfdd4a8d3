#include "buildings/plane/Region.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

namespace ww::buildings {
namespace {

GEOSContextHandle_t geos()
{
    thread_local const std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_t)> context(GEOS_init_r(),
                                                                                                    GEOS_finish_r);
    return context.get();
}

/// Null if the ring encloses nothing.
GEOSGeometry* geosPolygon(RingView ring)
{
    if (ring.size() < 3)
        return nullptr;
    Ring closed(ring.begin(), ring.end());
    closed.push_back(ring.front());
    GEOSCoordSequence* corners =
        GEOSCoordSeq_copyFromBuffer_r(geos(), &closed.front().x, static_cast<unsigned>(closed.size()), 0, 0);
    GEOSGeometry* shell = GEOSGeom_createLinearRing_r(geos(), corners);
    return shell ? GEOSGeom_createPolygon_r(geos(), shell, nullptr, 0) : nullptr;
}

GEOSGeometry* validPolygon(RingView ring)
{
    GEOSGeometry* polygon = geosPolygon(ring);
    if (!polygon || GEOSisValid_r(geos(), polygon) == 1)
        return polygon;
    // By structure, so that what a ring covers twice is not a hole.
    GEOSMakeValidParams* manner = GEOSMakeValidParams_create_r(geos());
    GEOSMakeValidParams_setMethod_r(geos(), manner, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(geos(), manner, 0);
    GEOSGeometry* valid = GEOSMakeValidWithParams_r(geos(), polygon, manner);
    GEOSMakeValidParams_destroy_r(geos(), manner);
    GEOSGeom_destroy_r(geos(), polygon);
    return valid;
}

std::vector<const GEOSGeometry*> polygonsIn(const GEOSGeometry* geometry)
{
    std::vector<const GEOSGeometry*> polygons;
    for (int i = 0; geometry && i < GEOSGetNumGeometries_r(geos(), geometry); ++i) {
        const GEOSGeometry* part = GEOSGetGeometryN_r(geos(), geometry, i);
        if (GEOSGeomTypeId_r(geos(), part) == GEOS_POLYGON && GEOSisEmpty_r(geos(), part) == 0)
            polygons.push_back(part);
    }
    return polygons;
}

void addGeosRing(std::vector<Ring>& rings, const GEOSGeometry* line)
{
    Ring ring(GEOSGeomGetNumPoints_r(geos(), line));
    GEOSCoordSeq_copyToBuffer_r(geos(), GEOSGeom_getCoordSeq_r(geos(), line), &ring.front().x, 0, 0);
    ring.pop_back();
    if (ring = tidied(std::move(ring), 1e-4); !ring.empty())
        rings.push_back(std::move(ring));
}

} // namespace

Region::Region(RingView ring) : Region(owning(validPolygon(ring))) {}

Region Region::owning(GEOSGeom_t* geometry)
{
    Region region;
    if (geometry)
        region.m_geometry.reset(geometry, [](GEOSGeometry* owned) { GEOSGeom_destroy_r(geos(), owned); });
    return region;
}

Region Region::unionOf(std::span<const RingView> rings)
{
    std::vector<GEOSGeometry*> polygons;
    for (const RingView ring : rings) {
        if (GEOSGeometry* polygon = validPolygon(ring))
            polygons.push_back(polygon);
    }
    const Region all = owning(GEOSGeom_createCollection_r(geos(), GEOS_GEOMETRYCOLLECTION, polygons.data(),
                                                          static_cast<unsigned>(polygons.size())));
    return all.m_geometry ? owning(GEOSUnaryUnion_r(geos(), all.m_geometry.get())) : all;
}

Region Region::within(const Region& other) const
{
    return m_geometry && other.m_geometry ? owning(GEOSIntersection_r(geos(), m_geometry.get(), other.m_geometry.get()))
                                          : Region();
}

Region Region::without(const Region& other) const
{
    return m_geometry && other.m_geometry ? owning(GEOSDifference_r(geos(), m_geometry.get(), other.m_geometry.get()))
                                          : *this;
}

Region Region::grown(double distance) const
{
    constexpr double longestPoint = 5.0;
    return m_geometry ? owning(GEOSBufferWithStyle_r(geos(), m_geometry.get(), distance, 1, GEOSBUF_CAP_FLAT,
                                                     GEOSBUF_JOIN_MITRE, longestPoint))
                      : Region();
}

Region Region::hull() const
{
    return m_geometry ? owning(GEOSConvexHull_r(geos(), m_geometry.get())) : Region();
}

std::vector<Region> Region::pieces() const
{
    const std::vector<const GEOSGeometry*> polygons = polygonsIn(m_geometry.get());
    std::vector<Region> all;
    all.reserve(polygons.size());
    for (const GEOSGeometry* polygon : polygons)
        all.push_back(owning(GEOSGeom_clone_r(geos(), polygon)));
    return all;
}

std::vector<Ring> Region::outlines() const
{
    std::vector<Ring> rings;
    for (const GEOSGeometry* polygon : polygonsIn(m_geometry.get()))
        addGeosRing(rings, GEOSGetExteriorRing_r(geos(), polygon));
    return rings;
}

std::vector<Ring> Region::holes() const
{
    std::vector<Ring> rings;
    for (const GEOSGeometry* polygon : polygonsIn(m_geometry.get())) {
        for (int i = 0; i < GEOSGetNumInteriorRings_r(geos(), polygon); ++i)
            addGeosRing(rings, GEOSGetInteriorRingN_r(geos(), polygon, i));
    }
    return rings;
}

std::vector<Ring> Region::triangles() const
{
    return m_geometry ? owning(GEOSConstrainedDelaunayTriangulation_r(geos(), m_geometry.get())).outlines()
                      : std::vector<Ring>();
}

bool Region::contains(const Vec2& xy) const
{
    return holds(owning(GEOSGeom_createPointFromXY_r(geos(), xy.x, xy.y)));
}

bool Region::contains(RingView ring) const
{
    return holds(owning(geosPolygon(ring)));
}

bool Region::holds(const Region& other) const
{
    if (!m_geometry || !other.m_geometry)
        return false;
    if (!m_index)
        m_index.reset(GEOSPrepare_r(geos(), m_geometry.get()),
                      [](const GEOSPreparedGeometry* index) { GEOSPreparedGeom_destroy_r(geos(), index); });
    return m_index && GEOSPreparedContainsProperly_r(geos(), m_index.get(), other.m_geometry.get()) == 1;
}

} // namespace ww::buildings
