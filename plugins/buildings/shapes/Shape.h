#pragma once

#include "buildings/plane/Ring.h"
#include "scene/Forms.h"

#include <QVarLengthArray>

namespace ww::buildings {

/// In the axes of rules: seen from the street, x runs to the right, y is up, and z points at the viewer.
using Point = glm::vec3;
using Corners = std::span<const Point>;

/// A box in any attitude, which a shape's geometry is stretched to fill.
struct Scope {
    Point origin{0.0F};
    glm::mat3 axes{1.0F};
    Point size{0.0F};

    /// By shares of its size.
    [[nodiscard]] Point at(const Point& shares) const { return origin + axes * (shares * size); }
};

/// A texture, and what a rule needs to know of it.
struct Picture {
    std::shared_ptr<const Texture> texture;
    glm::vec2 size{1.0F}; ///< In metres, where no projection is set up.
    Colour average{1.0F};
};

/// Gives the place in a picture, in repeats from its bottom left, of a point with a fourth coordinate of 1.
using Projector = std::array<glm::vec4, 2>;

struct Look {
    Colour colour{0.86F};
    Finish finish = Finish::Matte;
    const Picture* picture = nullptr;
    const Projector* projector = nullptr;
};

/// A run of faces in a Workshop.
struct FaceRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    bool operator==(const FaceRange&) const = default;
};

/// Which of a split's or a comp's shapes one is.
struct Rank {
    int index = 0;
    int total = 1;
};

/// What rules hand on. It owns nothing, and is cheap to copy.
struct Shape {
    Scope scope;
    FaceRange faces;
    const Forms* model = nullptr; ///< If set, it is shown in place of the faces.
    Look look;
    const Projector* setUpProjector = nullptr;
    std::uint64_t seed = 0;
    Rank inSplit;
    Rank inComp;
    float floor = 0.0F;   ///< The height that it has been levelled at.
    bool isLevel = false; ///< Until then, it follows the ground.
    bool isSolid = false; ///< A cut through it gets a lid.
    bool isRoof = false;  ///< Its slopes are seen from below too.
};

/// One flat face, anticlockwise from outside.
struct Patch {
    QVarLengthArray<Point, 6> corners;
    bool isBorder = false; ///< It is one of the strips that an offset has made.

    [[nodiscard]] Corners view() const { return {corners.data(), static_cast<std::size_t>(corners.size())}; }
};
using Patches = std::vector<Patch>;

/// The normal, as long as the face's area.
[[nodiscard]] inline Point areaVectorOf(Corners corners)
{
    Point sum(0.0F);
    for (std::size_t i = 2; i < corners.size(); ++i)
        sum += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return sum / 2.0F;
}

[[nodiscard]] inline Point unitOr(const Point& vector, const Point& fallback)
{
    const float length = glm::length(vector);
    return length > 1e-7F ? vector / length : fallback;
}

/// A face's own axes: x along its first edge, and z its normal.
class FacePlane
{
public:
    explicit FacePlane(Corners corners) : m_origin(corners.front())
    {
        const Point z = unitOr(areaVectorOf(corners), {0, 1, 0});
        const Point edge = corners[1] - corners[0];
        const Point x = unitOr(edge - z * glm::dot(edge, z), unitOr({z.z, 0.0F, -z.x}, {1, 0, 0}));
        m_axes = {x, glm::cross(z, x), z};
    }

    [[nodiscard]] const glm::mat3& axes() const { return m_axes; }
    [[nodiscard]] const Point& normal() const { return m_axes[2]; }
    [[nodiscard]] Point lifted(const Vec3& place) const { return m_origin + m_axes * Point(place); }

    [[nodiscard]] Ring flattened(Corners corners) const
    {
        Ring ring(corners.size());
        for (std::size_t i = 0; i < corners.size(); ++i)
            ring[i] = Vec2((corners[i] - m_origin) * m_axes);
        return ring;
    }

    [[nodiscard]] Patch patchOf(RingView ring, bool isBorder = false) const
    {
        Patch patch{.isBorder = isBorder};
        for (const Vec2& corner : ring)
            patch.corners << lifted({corner, 0.0});
        return patch;
    }

private:
    Point m_origin;
    glm::mat3 m_axes;
};

} // namespace ww::buildings
