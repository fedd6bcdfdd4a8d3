#pragma once

#include "scene/Model.h"

namespace ww {

/// A model as files hold it: each distinct vertex once, and a list of triangles for each material. Its axes are x to
/// the right, y up, and z backwards.
struct Welded {
    /// Any list but the positions may be empty.
    struct Vertices {
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals; ///< None if the source had none.
        std::vector<Colour> colours;
        std::vector<glm::vec2> texturePlaces;
    };
    struct Material {
        Colour colour{1.0F}; ///< Multiplies those of the vertices.
        bool hasVertexColours = false;
        Finish finish = Finish::Matte;
        std::shared_ptr<const Texture> texture;
        bool isTwoSided = false;

        using Key = std::tuple<float, float, float, bool, Finish, const Texture*, bool>;
        [[nodiscard]] Key key() const
        {
            return {colour.r, colour.g, colour.b, hasVertexColours, finish, texture.get(), isTwoSided};
        }
    };
    struct Part {
        Material material;
        std::size_t pool = 0;
        std::vector<std::uint32_t> indices;
    };
    struct Counts {
        std::size_t vertices = 0;
        std::size_t triangles = 0;
    };

    /// Where colours go. A material needs no vertex of its own where two colours meet.
    enum class Colouring {
        OnVertices,
        InMaterials, ///< Shades are rounded if there are very many.
        Either       ///< In materials where that changes nothing.
    };

    /// With a `tolerance` in metres, it loses the triangles that it can without straying further than that.
    Welded(const Model::Meshes& meshes, Colouring colouring, double tolerance = 0.0);

    [[nodiscard]] Counts counts() const;

    /// Parts that have vertices in common share one pool, and no other pool is shared.
    std::vector<Vertices> pools;
    std::vector<Part> parts;
    Counts unsimplified;
};

/// From the world's axes to those of files.
template <typename T>
[[nodiscard]] glm::vec<3, T> withYUp(const glm::vec<3, T>& vector)
{
    return {vector.x, vector.z, -vector.y + T(0)};
}

[[nodiscard]] inline Rotation withYUp(const Rotation& rotation)
{
    return glm::normalize(Rotation(rotation.w, withYUp(Vec3(rotation.x, rotation.y, rotation.z))));
}

} // namespace ww
