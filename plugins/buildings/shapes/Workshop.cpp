#include "buildings/shapes/Workshop.h"

#include <algorithm>

namespace ww::buildings {
namespace {

constexpr float hair = 1e-3F;

/// The bottom, the top, and then a side for each edge, which starts along the bottom.
void addPrism(Patches& prism, const Patch& base, const Point& rise)
{
    Patch bottom = base;
    std::ranges::reverse(bottom.corners);
    prism.push_back(bottom);
    for (Point& corner : prism.emplace_back(base).corners)
        corner += rise;
    for (qsizetype i = 0; i < base.corners.size(); ++i) {
        const Point& from = base.corners[i];
        const Point& to = base.corners[(i + 1) % base.corners.size()];
        prism.push_back({{from, to, to + rise, from + rise}, base.isBorder});
    }
}

/// Closes the openings that a cut has left in a solid.
void addLids(Patches& patches, const Point& normal, float limit)
{
    const auto isSame = [](const Point& a, const Point& b) { return glm::distance(a, b) < hair; };
    std::vector<std::pair<Point, Point>> rim;
    for (const Patch& patch : patches) {
        for (qsizetype i = 0; i < patch.corners.size(); ++i) {
            const Point& from = patch.corners[i];
            const Point& to = patch.corners[(i + 1) % patch.corners.size()];
            const auto isShared = [&](const auto& edge) { return isSame(edge.first, from) && isSame(edge.second, to); };
            if (std::min(glm::dot(from, normal), glm::dot(to, normal)) > limit - hair
                && std::erase_if(rim, isShared) == 0)
                rim.emplace_back(to, from);
        }
    }
    while (!rim.empty()) {
        Patch lid;
        for (auto edge = rim.begin(); edge != rim.end();) {
            lid.corners << edge->first;
            const Point end = edge->second;
            rim.erase(edge);
            edge = std::ranges::find_if(rim, [&](const auto& next) { return isSame(next.first, end); });
        }
        if (lid.corners.size() > 2)
            patches.push_back(lid);
    }
}

bool isConvexPatch(const Patch& patch)
{
    const Point normal = unitOr(areaVectorOf(patch.view()), {0, 1, 0});
    const Corners corners = patch.view();
    for (std::size_t i = 0, before = corners.size() - 1; i < corners.size(); before = i++) {
        const Point turn = glm::cross(corners[i] - corners[before], corners[(i + 1) % corners.size()] - corners[i]);
        if (glm::dot(turn, normal) < -hair)
            return false;
    }
    return true;
}

} // namespace

Workshop::Workshop()
{
    const Patch floor{{{0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {0, 0, 0}}};
    const Patch opening{{{0, 1, 1}, {1, 1, 1}, {1, 1, 0}, {0, 1, 0}}};
    Patches stock{{{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}}, floor};
    addPrism(stock, floor, {0, 1, 0});
    addPrism(stock, opening, {0, -1, 0});
    for (const Patch& patch : stock)
        store(patch, true);
}

void Workshop::store(const Patch& shares, bool isConvex)
{
    m_faces.push_back({static_cast<std::uint32_t>(m_shares.size()), static_cast<std::uint32_t>(shares.corners.size()),
                       isConvex, shares.isBorder});
    m_shares.insert(m_shares.end(), shares.corners.begin(), shares.corners.end());
}

Patch Workshop::patchOf(const Shape& shape, std::uint32_t index) const
{
    Patch patch{.isBorder = face(shape, index).isBorder};
    for (const Point& shares : sharesOf(face(shape, index)))
        patch.corners << shape.scope.at(shares);
    return patch;
}

Patches Workshop::patchesOf(const Shape& shape) const
{
    Patches patches;
    patches.reserve(shape.faces.count);
    for (std::uint32_t i = 0; i < shape.faces.count; ++i)
        patches.push_back(patchOf(shape, i));
    return patches;
}

Point Workshop::normalOf(const Shape& shape, std::uint32_t index) const
{
    const Corners shares = sharesOf(face(shape, index));
    if (fillsScope(shape.faces))
        return glm::cross(shares[1] - shares[0], shares[3] - shares[0]);
    const Point& size = shape.scope.size;
    return unitOr(areaVectorOf(shares) * Point(size.y * size.z, size.z * size.x, size.x * size.y), {0, 1, 0});
}

void Workshop::reshape(Shape& shape, std::span<const Patch> patches, const glm::mat3& axes)
{
    shape.model = nullptr;
    shape.faces = {static_cast<std::uint32_t>(m_faces.size()), static_cast<std::uint32_t>(patches.size())};
    if (patches.empty())
        return;
    const Point anchor = patches.front().corners.front();
    Point low(0.0F);
    Point high(0.0F);
    for (const Patch& patch : patches) {
        for (const Point& corner : patch.corners) {
            low = glm::min(low, (corner - anchor) * axes);
            high = glm::max(high, (corner - anchor) * axes);
        }
    }
    const glm::bvec3 isFlat = glm::lessThan(high - low, Point(hair));
    shape.scope = {anchor + axes * low, axes, glm::mix(high - low, Point(0.0F), isFlat)};

    const Point& size = shape.scope.size;
    const Point area = patches.size() == 1 ? areaVectorOf(patches.front().view()) * axes : Point(0.0F);
    const bool isPanel = isFlat.z && area.z > size.x * size.y * 0.9995F;
    if (!patches.front().isBorder && (isPanel || (isFlat.y && area.y > size.x * size.z * 0.9995F))) {
        shape.faces = isPanel ? panel : slab;
        return;
    }
    const Point scale = glm::mix(1.0F / glm::max(size, hair), Point(0.0F), isFlat);
    for (const Patch& patch : patches) {
        Patch shares = patch;
        for (Point& corner : shares.corners)
            corner = (corner - shape.scope.origin) * axes * scale;
        store(shares, isConvexPatch(patch));
    }
}

void Workshop::takeFace(Shape& part, const Shape& whole, std::uint32_t index)
{
    part.isSolid = false;
    if (!fillsScope(whole.faces)) {
        Patch patch = patchOf(whole, index);
        patch.isBorder = false;
        reshape(part, {&patch, 1}, FacePlane(patch.view()).axes());
        return;
    }
    const Scope& scope = whole.scope;
    const Corners shares = sharesOf(face(whole, index));
    const Point along = shares[1] - shares[0];
    const Point across = shares[3] - shares[0];
    const Point x = scope.axes * along;
    const Point y = scope.axes * across;
    part.scope = {scope.at(shares[0]),
                  {x, y, glm::cross(x, y)},
                  {std::abs(glm::dot(along, scope.size)), std::abs(glm::dot(across, scope.size)), 0.0F}};
    part.faces = panel;
    part.model = nullptr;
}

void Workshop::extrude(Shape& shape, float distance)
{
    Scope& scope = shape.scope;
    shape.isSolid = true;
    shape.isRoof = false;
    if (shape.faces == panel) {
        scope = {scope.at({0, 1, 0}), {scope.axes[0], scope.axes[2], -scope.axes[1]}, {scope.size.x, 0, scope.size.y}};
        shape.faces = slab;
    }
    if (shape.faces == slab) {
        scope.origin += scope.axes[1] * std::min(distance, 0.0F);
        scope.size.y = std::abs(distance);
        shape.faces = distance < 0.0F ? recess : box;
        return;
    }
    Patches prisms;
    prisms.reserve(8);
    glm::mat3 axes = scope.axes;
    for (std::uint32_t i = 0; i < shape.faces.count; ++i) {
        const Point normal = scope.axes * normalOf(shape, i);
        axes = i == 0 ? axesAround(normal, scope.axes) : axes;
        addPrism(prisms, patchOf(shape, i), normal * distance);
    }
    reshape(shape, prisms, axes);
}

void Workshop::slice(Shape& shape, int axis, float from, float to)
{
    Scope& scope = shape.scope;
    if (fillsScope(shape.faces)) {
        scope.origin += scope.axes[axis] * from;
        scope.size[axis] = to - from;
        return;
    }
    Patches patches = patchesOf(shape);
    const auto cut = [&](const Point& normal, float distance) {
        const float limit = glm::dot(scope.origin, normal) + distance;
        patches = cutPatches(patches, normal, limit);
        if (shape.isSolid)
            addLids(patches, normal, limit);
    };
    if (from > hair)
        cut(-scope.axes[axis], -from);
    if (to < scope.size[axis] - hair)
        cut(scope.axes[axis], to);
    reshape(shape, patches, scope.axes);
}

glm::mat3 axesAround(const Point& normal, const glm::mat3& old)
{
    const Point along = std::abs(glm::dot(old[0], normal)) < 0.99F ? old[0] : old[2];
    const Point x = glm::normalize(along - normal * glm::dot(along, normal));
    return {x, normal, glm::cross(x, normal)};
}

Patches cutPatches(const Patches& patches, const Point& normal, float limit)
{
    Patches kept;
    kept.reserve(patches.size() + 1);
    for (const Patch& patch : patches) {
        const auto beyond = [&](const Point& corner) { return glm::dot(corner, normal) - limit; };
        const auto [least, most] = std::ranges::minmax(patch.corners, {}, beyond);
        if (beyond(most) < hair) {
            // A face that lies in the cut belongs to the side that it closes.
            if (beyond(least) < -hair || glm::dot(areaVectorOf(patch.view()), normal) > 0.0F)
                kept.push_back(patch);
        } else if (beyond(least) < -hair) {
            const FacePlane plane(patch.view());
            for (Ring& ring :
                 cutAt(plane.flattened(patch.view()), Vec2(normal * plane.axes()), -beyond(patch.corners.front())))
                kept.push_back(plane.patchOf(startingAlong(std::move(ring), {1.0, 0.0}), patch.isBorder));
        }
    }
    return kept;
}

} // namespace ww::buildings
