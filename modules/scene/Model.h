#pragma once

#include "core/Geometry.h"

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace ww {

/// Red, green and blue in sRGB, from 0 to 1.
using Colour = glm::vec3;

[[nodiscard]] inline Colour rgb(unsigned hex)
{
    return Colour(hex >> 16U & 255U, hex >> 8U & 255U, hex & 255U) / 255.0F;
}

/// How a surface takes the light.
enum class Finish { Matte, Gloss, Gravel, Foliage, Glow, Blade, Paved };

struct Texture;

/// Triangles of one finish, anticlockwise from outside, in metres from the model's own origin.
struct Mesh {
    Finish finish = Finish::Matte;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<Colour> colours;
    std::vector<std::uint32_t> indices;
    std::shared_ptr<const Texture> texture; ///< Multiplies the colours; may be null.
    std::vector<glm::vec2> texturePlaces;   ///< From the picture's top left; empty without a texture.
    bool isTwoSided = false;
    bool isFaceted = false; ///< Its source had no normals, so these are those of its triangles.
};

/// A shape that no renderer owns. Immutable, and shared by all of its instances.
class Model
{
public:
    using Meshes = std::vector<Mesh>;

    explicit Model(Meshes meshes);
    /// A model that is made when it is first needed, so that detail which is never seen costs nothing.
    Model(const Box& bounds, std::function<Meshes()> make) : m_bounds(bounds), m_make(std::move(make)) {}

    [[nodiscard]] const Box& bounds() const { return m_bounds; }
    [[nodiscard]] const Meshes& meshes() const;
    /// Lends the meshes. Those that have not been made yet are not kept afterwards.
    void visit(const std::function<void(const Meshes&)>& use) const;
    [[nodiscard]] std::size_t triangleCount() const;

private:
    Box m_bounds;
    std::function<Meshes()> m_make;
    mutable std::once_flag m_made;
    mutable Meshes m_meshes;
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace ww
