#include "buildings/shapes/Finisher.h"

#include "buildings/plane/Region.h"

#include <algorithm>

namespace ww::buildings {
namespace {

/// The ground is drawn more coarsely than it is sampled, so whatever stands on it goes on below.
constexpr float rootDepth = 0.7F;

/// In pieces that are short enough along an axis to follow the ground.
Patches dicedAlong(Patches rest, int axis)
{
    constexpr float longest = 5.0F;
    constexpr float mostPieces = 100.0F;
    float low = std::numeric_limits<float>::max();
    float high = -low;
    for (const Patch& patch : rest) {
        for (const Point& corner : patch.corners) {
            low = std::min(low, corner[axis]);
            high = std::max(high, corner[axis]);
        }
    }
    Point direction(0.0F);
    direction[axis] = 1.0F;
    const float count = std::min(std::ceil((high - low) / longest), mostPieces);
    Patches pieces;
    for (float piece = 1.0F; piece < count; ++piece) {
        const float limit = glm::mix(low, high, piece / count);
        std::ranges::move(cutPatches(rest, direction, limit), std::back_inserter(pieces));
        rest = cutPatches(rest, -direction, -limit);
    }
    std::ranges::move(rest, std::back_inserter(pieces));
    return pieces;
}

/// Such a face is never seen.
bool restsOnFloor(const Point& corner, const Point& normal, const Shape& shape)
{
    return normal.y < -0.99F && std::abs(corner.y - shape.floor) < 0.01F;
}

} // namespace

Box visibleBoundsOf(const Forms& model)
{
    Box bounds = model.whole()->bounds();
    bounds.low.z = bounds.high.z > 0.0 ? std::max(bounds.low.z, 0.0) : bounds.low.z;
    return bounds;
}

void Finisher::level(Shape& shape) const
{
    if (shape.isLevel || shape.faces.count == 0)
        return;
    if (const std::optional<Underlay::Floor> floor = m_underlay.floorFor(m_workshop.patchOf(shape, 0).view())) {
        shape.isLevel = true;
        shape.floor = floor->height;
        shape.scope.origin.y += floor->height;
    }
}

void Finisher::found(Shape& shape, float height)
{
    constexpr float highestPaving = 0.25F;
    constexpr float thickestHedge = 1.5F;
    const Scope& scope = shape.scope;
    if (height <= highestPaving || std::abs(scope.origin.y - shape.floor) > 0.01F || shape.faces.count == 0
        || (scope.axes * m_workshop.normalOf(shape, 0)).y < 0.99F
        || std::min(scope.size.x, std::max(scope.size.y, scope.size.z)) <= thickestHedge)
        return;
    level(shape);
    static const Look concrete{rgb(0x8b8983)};
    for (const Patch& patch : shape.isLevel ? m_workshop.patchesOf(shape) : Patches()) {
        const Corners corners = patch.view();
        const float lowest = m_underlay.floorFor(corners).value_or(Underlay::Floor()).lowestGround;
        const Point down(0.0F, std::min(lowest - shape.floor, 0.0F) - rootDepth, 0.0F);
        m_sink.addFootprint(corners);
        for (std::size_t i = 0, before = corners.size() - 1; i < corners.size(); before = i++) {
            const std::array wall{corners[before] + down, corners[i] + down, corners[i], corners[before]};
            const Point area = areaVectorOf(wall);
            m_sink.addFacet({wall, unitOr(area, {0, 0, 1}), glm::length(area), concrete});
        }
    }
}

void Finisher::finish(const Shape& shape)
{
    if (shape.model) {
        finishModel(shape);
        return;
    }
    const Scope& scope = shape.scope;
    if (shape.faces == Workshop::panel && shape.isLevel && !shape.isRoof) {
        const Point along = scope.axes[0] * scope.size.x;
        const Point top = scope.origin + scope.axes[1] * scope.size.y;
        m_sink.addFacet({std::array{scope.origin, scope.origin + along, top + along, top}, scope.axes[2],
                         scope.size.x * scope.size.y, shape.look});
        return;
    }
    if (shape.faces == Workshop::box && shape.isLevel && !shape.isRoof) {
        finishBox(shape);
        return;
    }
    for (std::uint32_t i = 0; i < shape.faces.count; ++i) {
        const Patch patch = m_workshop.patchOf(shape, i);
        const Point areaVector = areaVectorOf(patch.view());
        const float area = glm::length(areaVector);
        if (!(area > 1e-6F))
            continue;
        if (m_workshop.face(shape, i).isConvex) {
            addFace(patch, areaVector / area, area, shape);
            continue;
        }
        const FacePlane plane(patch.view());
        for (const Ring& triangle : Region(plane.flattened(patch.view())).triangles())
            addFace(plane.patchOf(triangle), plane.normal(), area, shape);
    }
}

/// Sills, boards and posts are most of a building's faces, and need none of the general case.
void Finisher::finishBox(const Shape& shape)
{
    const Scope& scope = shape.scope;
    for (int axis = 0; axis < 3; ++axis) {
        const int second = (axis + 1) % 3;
        const int third = (axis + 2) % 3;
        const float area = scope.size[second] * scope.size[third];
        const Point& normal = scope.axes[axis];
        const Point u = scope.axes[second] * scope.size[second];
        const Point v = scope.axes[third] * scope.size[third];
        const Point& low = scope.origin;
        const Point high = low + normal * scope.size[axis];
        if (area > 1e-6F && !restsOnFloor(high, normal, shape))
            m_sink.addFacet({std::array{high, high + u, high + u + v, high + v}, normal, area, shape.look});
        if (area > 1e-6F && !restsOnFloor(low, -normal, shape))
            m_sink.addFacet({std::array{low, low + v, low + u + v, low + u}, -normal, area, shape.look});
    }
}

void Finisher::finishDetail(const Patches& patches, const Shape& shape)
{
    for (const Patch& patch : patches)
        addFace(patch, shape.scope.axes[2], 0.0F, shape);
}

void Finisher::addFace(const Patch& patch, const Point& normal, float area, const Shape& shape)
{
    if (restsOnFloor(patch.corners.front(), normal, shape))
        return;
    if (!shape.isLevel) {
        drape(patch, normal, area, shape.look);
        return;
    }
    m_sink.addFacet({patch.view(), normal, area, shape.look});
    if (shape.isRoof && normal.y > 0.05F) {
        Patch underside = patch;
        std::ranges::reverse(underside.corners);
        m_sink.addFacet({underside.view(), -normal, 0.0F, shape.look});
    }
}

void Finisher::drape(const Patch& patch, const Point& normal, float area, const Look& look)
{
    const auto lay = [&](Patch piece) {
        for (Point& corner : piece.corners) {
            const bool isFoot = std::abs(normal.y) < 0.1F && std::abs(corner.y) < 1e-3F;
            corner = m_underlay.laid(isFoot ? Point(corner.x, -rootDepth, corner.z) : corner);
        }
        m_sink.addFacet({piece.view(), unitOr(areaVectorOf(piece.view()), normal), area, look, true});
    };
    const auto isNear = [&](const Point& corner) { return glm::distance(corner, patch.corners.front()) < 5.0F; };
    if (m_underlay.isEven() || std::ranges::all_of(patch.corners, isNear))
        lay(patch);
    else
        std::ranges::for_each(dicedAlong(dicedAlong({patch}, 0), 2), lay);
}

void Finisher::finishModel(const Shape& shape) const
{
    const Scope& scope = shape.scope;
    const Box bounds = visibleBoundsOf(*shape.model);
    const glm::vec3 extent = glm::max(bounds.high - bounds.low, 1e-6);
    glm::mat3 axes(-scope.axes[0] * scope.size.x / extent.x, scope.axes[2] * scope.size.z / extent.y,
                   scope.axes[1] * scope.size.y / extent.z);
    Point origin = scope.origin - axes * glm::vec3(bounds.high.x, bounds.low.y, bounds.low.z);
    if (!shape.isLevel) {
        const Point foot = m_underlay.laid(origin);
        const Point x = unitOr((m_underlay.laid(origin + Point(0.1F, 0, 0)) - foot) * Point(1, 0, 1), {1, 0, 0});
        axes = glm::mat3(x, Point(0, 1, 0), Point(-x.z, 0.0F, x.x)) * axes;
        origin = foot;
    }
    if (glm::determinant(axes) > 1e-9F)
        m_sink.addModel(*shape.model, {axes[0], axes[1], axes[2], origin}, shape.look.colour);
}

} // namespace ww::buildings
