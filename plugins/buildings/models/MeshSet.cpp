#include "buildings/models/MeshSet.h"

#include <glm/gtc/matrix_inverse.hpp>

namespace ww::buildings {
namespace {

/// Level across a wall or a roof, and then up it. So courses of bricks and tiles run on from one face to the next.
Projector naturalProjector(const Point& normal, const glm::vec2& size)
{
    const Point across =
        std::abs(normal.y) > 0.999F ? Point(1, 0, 0) : glm::normalize(Point(normal.z, 0.0F, -normal.x));
    return {glm::vec4(across / size.x, 0.0F), glm::vec4(glm::cross(normal, across) / size.y, 0.0F)};
}

} // namespace

Mesh& MeshSet::meshFor(Finish finish, const std::shared_ptr<const Texture>& texture, bool isTwoSided)
{
    constexpr std::size_t firstRoom = 2048;
    for (Mesh& mesh : m_meshes) {
        if (mesh.finish == finish && mesh.texture == texture && mesh.isTwoSided == isTwoSided)
            return mesh;
    }
    Mesh& mesh = m_meshes.emplace_back(Mesh{.finish = finish, .texture = texture, .isTwoSided = isTwoSided});
    for (std::vector<glm::vec3>* values : {&mesh.positions, &mesh.normals, &mesh.colours})
        values->reserve(firstRoom);
    mesh.indices.reserve(2 * firstRoom);
    return mesh;
}

void MeshSet::addFace(Corners corners, const Point& normal, const Look& look)
{
    static const std::shared_ptr<const Texture> none;
    Mesh& mesh = meshFor(look.finish, look.picture ? look.picture->texture : none);
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    const glm::vec3 facing = inModelAxes(normal);
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        mesh.positions.push_back(inModelAxes(corners[i]));
        mesh.normals.push_back(facing);
        mesh.colours.push_back(look.colour);
        if (i < 2)
            continue;
        mesh.indices.push_back(first);
        mesh.indices.push_back(first + i - 1);
        mesh.indices.push_back(first + i);
    }
    if (!look.picture)
        return;
    const auto [across, up] = look.projector ? *look.projector : naturalProjector(normal, look.picture->size);
    for (const Point& corner : corners)
        mesh.texturePlaces.emplace_back(glm::dot(across, {corner, 1.0F}), 1.0F - glm::dot(up, {corner, 1.0F}));
}

void MeshSet::addCopy(const Model& model, const glm::mat4x3& placing, const Colour& tint, bool isPlain)
{
    const glm::mat3 turning = glm::inverseTranspose(glm::mat3(placing));
    for (const Mesh& source : model.meshes()) {
        const Finish finish = isPlain && source.finish != Finish::Foliage ? Finish::Matte : source.finish;
        Mesh& mesh = meshFor(finish, source.texture, source.isTwoSided);
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        for (std::size_t i = 0; i < source.positions.size(); ++i) {
            mesh.positions.push_back(inModelAxes(placing * glm::vec4(source.positions[i], 1.0F)));
            mesh.normals.push_back(inModelAxes(unitOr(turning * source.normals[i], {0, 1, 0})));
            mesh.colours.push_back(source.colours[i] * tint);
        }
        mesh.texturePlaces.insert(mesh.texturePlaces.end(), source.texturePlaces.begin(), source.texturePlaces.end());
        for (const std::uint32_t index : source.indices)
            mesh.indices.push_back(first + index);
    }
}

Model::Meshes MeshSet::take()
{
    // A copy has no room to spare.
    Model::Meshes exact = m_meshes;
    m_meshes.clear();
    return exact;
}

} // namespace ww::buildings
