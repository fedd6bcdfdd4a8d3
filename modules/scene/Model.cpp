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

void Model::visit(const std::function<void(const Meshes&)>& use) const
{
    if (m_make)
        use(m_make());
    else
        use(m_meshes);
}

std::size_t Model::triangleCount() const
{
    std::size_t count = 0;
    for (const Mesh& mesh : meshes())
        count += mesh.indices.size() / 3;
    return count;
}

} // namespace ww
