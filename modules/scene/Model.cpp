#include "scene/Model.h"

namespace ww {

Model::Model(Meshes meshes) : m_meshes(std::move(meshes))
{
    for (const Mesh& mesh : m_meshes) {
        for (const glm::vec3& position : mesh.positions)
            m_bounds.include(Vec3(position));
    }
}

const Model::Meshes& Model::meshes() const
{
    if (m_make)
        std::call_once(m_made, [this] { m_meshes = m_make(); });
    return m_meshes;
}

} // namespace ww
