#include "scene/Forms.h"

#include <meshoptimizer.h>

namespace ww {
namespace {

/// With about `share` of its triangles, and only the vertices that they use.
Mesh simplified(const Mesh& mesh, double share)
{
    constexpr std::size_t fewestIndices = 36;
    Mesh simple = mesh;
    const std::size_t wanted =
        std::max(static_cast<std::size_t>(double(mesh.indices.size()) * share) / 3 * 3, fewestIndices);
    if (wanted >= mesh.indices.size())
        return simple;
    simple.indices.resize(meshopt_simplifySloppy(simple.indices.data(), mesh.indices.data(), mesh.indices.size(),
                                                 &mesh.positions.front().x, mesh.positions.size(), sizeof(glm::vec3),
                                                 wanted, 0.35F, nullptr));
    std::vector<std::uint32_t> remap(mesh.positions.size());
    const std::size_t used =
        meshopt_optimizeVertexFetchRemap(remap.data(), simple.indices.data(), simple.indices.size(), remap.size());
    meshopt_remapIndexBuffer(simple.indices.data(), simple.indices.data(), simple.indices.size(), remap.data());
    const auto compact = [&](auto& values) {
        if (values.empty())
            return;
        meshopt_remapVertexBuffer(values.data(), values.data(), values.size(), sizeof(values.front()), remap.data());
        values.resize(used);
    };
    compact(simple.positions);
    compact(simple.normals);
    compact(simple.colours);
    compact(simple.texturePlaces);
    return simple;
}

ModelPtr withAtMost(const ModelPtr& model, std::size_t triangles)
{
    if (model->triangleCount() <= triangles)
        return model;
    Model::Meshes meshes;
    for (const Mesh& mesh : model->meshes()) {
        if (Mesh simple = simplified(mesh, double(triangles) / double(model->triangleCount())); !simple.indices.empty())
            meshes.push_back(std::move(simple));
    }
    return meshes.empty() ? model : std::make_shared<Model>(std::move(meshes));
}

} // namespace

Forms Forms::of(const ModelPtr& model)
{
    const ModelPtr middle = withAtMost(model, 500);
    return {{model, middle, withAtMost(middle, 60)}};
}

double Forms::size() const
{
    const Box& box = whole()->bounds();
    return std::max({box.high.z, (box.high.x - box.low.x) / 2.0, (box.high.y - box.low.y) / 2.0, 0.01});
}

double Forms::footRadius() const
{
    const double ankle = 0.02 * whole()->bounds().high.z;
    double radius = 0.0;
    for (const Mesh& mesh : whole()->meshes()) {
        for (const glm::vec3& point : mesh.positions)
            radius = std::max(radius, point.z <= ankle ? glm::length(Vec2(point)) : 0.0);
    }
    return radius;
}

ModelPtr transformed(const Model& model, const glm::dmat4& matrix)
{
    Model::Meshes meshes = model.meshes();
    for (Mesh& mesh : meshes) {
        for (glm::vec3& position : mesh.positions)
            position = matrix * glm::dvec4(position, 1.0);
        for (glm::vec3& normal : mesh.normals)
            normal = glm::normalize(glm::dmat3(matrix) * Vec3(normal));
    }
    return std::make_shared<Model>(std::move(meshes));
}

} // namespace ww
