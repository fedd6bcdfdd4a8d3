#include "support/MeshFile.h"

#include "support/Fixtures.h"

#include <QtEndian>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace ww::test {
namespace {

constexpr double meshCell = 4.0;

void addTriangles(const aiScene& scene, const aiNode& node, const aiMatrix4x4& parent, const QString& owner,
                  std::vector<MeshFile::Triangle>& all)
{
    const aiMatrix4x4 place = parent * node.mTransformation;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[index];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            MeshFile::Triangle& triangle = all.emplace_back(MeshFile::Triangle{.owner = owner});
            for (std::size_t i = 0; i < 3; ++i) {
                const aiVector3D point = place * mesh.mVertices[face.mIndices[i]];
                triangle.corners.at(i) = {point.x, -point.z, point.y};
            }
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        addTriangles(scene, *child, place, &node == scene.mRootNode ? child->mName.C_Str() : owner, all);
}

} // namespace

MeshFile::MeshFile(const QString& path)
{
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path.toStdString(), aiProcess_ValidateDataStructure);
    if (!scene)
        throw std::runtime_error(importer.GetErrorString());
    addTriangles(*scene, *scene->mRootNode, {}, scene->mRootNode->mName.C_Str(), triangles);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        Box box;
        for (const Vec3& corner : triangles[i].corners)
            box.include(corner);
        bounds.include(box);
        const glm::ivec3 low = glm::floor(box.low / meshCell);
        const glm::ivec3 high = glm::floor(box.high / meshCell);
        for (int x = low.x; x <= high.x; ++x) {
            for (int y = low.y; y <= high.y; ++y)
                m_cells.insert({x, y}, i);
        }
    }
}

std::vector<std::pair<const MeshFile::Triangle*, double>> MeshFile::over(const Vec2& xy) const
{
    const auto span = [](const Vec2& a, const Vec2& b, const Vec2& c) {
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    };
    std::vector<std::pair<const Triangle*, double>> found;
    for (const std::size_t index :
         m_cells.values({int(std::floor(xy.x / meshCell)), int(std::floor(xy.y / meshCell))})) {
        const auto& [a, b, c] = triangles[index].corners;
        const Vec3 shares = Vec3(span(xy, b, c), span(a, xy, c), span(a, b, xy)) / span(a, b, c);
        if (span(a, b, c) > 1e-6 && std::min({shares.x, shares.y, shares.z}) >= -1e-3)
            found.emplace_back(&triangles[index], glm::dot(shares, {a.z, b.z, c.z}));
    }
    return found;
}

QJsonObject gltfOf(const QString& path)
{
    const QByteArray bytes = bytesOf(path);
    return QJsonDocument::fromJson(bytes.mid(20, qFromLittleEndian<quint32>(bytes.constData() + 12))).object();
}

} // namespace ww::test
