#pragma once

#include "buildings/shapes/Shape.h"

namespace ww::buildings {

/// Keeps the geometry of one lot's shapes, in shares of their scopes. So moving or sizing a scope costs nothing, and
/// nor does cutting a rectangle or a box, which is most of what rules do.
class Workshop
{
public:
    /// These fill their scopes: a rectangle that faces z, one that faces y, a box, and a recess that is open towards y.
    static constexpr FaceRange panel{0, 1};
    static constexpr FaceRange slab{1, 1};
    static constexpr FaceRange box{2, 6};
    static constexpr FaceRange recess{8, 6};

    struct Face {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        bool isConvex = true;
        bool isBorder = false;
    };

    Workshop();

    [[nodiscard]] static bool fillsScope(const FaceRange& faces)
    {
        return faces.count > 0 && faces.first < recess.first + recess.count;
    }

    /// How many corners it holds.
    [[nodiscard]] std::size_t size() const { return m_shares.size(); }
    [[nodiscard]] const Face& face(const Shape& shape, std::uint32_t index) const
    {
        return m_faces[shape.faces.first + index];
    }
    [[nodiscard]] Patch patchOf(const Shape& shape, std::uint32_t index) const;
    [[nodiscard]] Patches patchesOf(const Shape& shape) const;
    /// In the axes of the shape's scope.
    [[nodiscard]] Point normalOf(const Shape& shape, std::uint32_t index) const;

    /// Gives a shape other geometry, and the least scope with these axes that holds it.
    void reshape(Shape& shape, std::span<const Patch> patches, const glm::mat3& axes);
    /// Makes `part`, a copy of `whole`, one of its faces, with x along the first edge and z the normal.
    void takeFace(Shape& part, const Shape& whole, std::uint32_t index);
    /// Along each face's normal. A negative distance makes a recess, whose faces look inwards.
    void extrude(Shape& shape, float distance);
    /// Keeps what lies between two distances along an axis of its scope.
    void slice(Shape& shape, int axis, float from, float to);

private:
    [[nodiscard]] Corners sharesOf(const Face& face) const { return {m_shares.data() + face.first, face.count}; }
    void store(const Patch& shares, bool isConvex);

    std::vector<Point> m_shares;
    std::vector<Face> m_faces;
};

/// Axes whose y is `normal`, and whose x is as near as it can be to the old one.
[[nodiscard]] glm::mat3 axesAround(const Point& normal, const glm::mat3& old);
/// What is left of faces where `dot(point, normal) <= limit`.
[[nodiscard]] Patches cutPatches(const Patches& patches, const Point& normal, float limit);

} // namespace ww::buildings
