#include "scene/files/ModelReader.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "scene/Texture.h"
#include "scene/files/ModelFolder.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace ww {
namespace {

Problem unreadableModel(const QString& reason)
{
    return {Tr::tr("The model cannot be read (%1).").arg(reason.simplified().remove("<model>").left(160)),
            Tr::tr("It may be cut short or damaged: export it again, best as glTF (.glb).")};
}

/// From the file's axes and unit to metres with z up. Models face +z when y is up.
glm::dmat4 uprightOf(const aiScene& scene)
{
    int upAxis = 1;
    float centimetres = 100.0F;
    if (scene.mMetaData) {
        scene.mMetaData->Get("UpAxis", upAxis);
        scene.mMetaData->Get("UnitScaleFactor", centimetres);
    }
    const glm::dmat3 turn =
        upAxis == 2 ? glm::dmat3(-1, 0, 0, 0, -1, 0, 0, 0, 1) : glm::dmat3(-1, 0, 0, 0, 0, 1, 0, 1, 0);
    return {turn * (centimetres / 100.0)};
}

/// Gives each triangle corners of its own, which face as it does.
Mesh withFacets(const Mesh& mesh)
{
    Mesh flat{.finish = mesh.finish, .texture = mesh.texture, .isTwoSided = mesh.isTwoSided, .isFaceted = true};
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        const Vec3 origin = mesh.positions[corners[0]];
        const Vec3 area =
            glm::cross(Vec3(mesh.positions[corners[1]]) - origin, Vec3(mesh.positions[corners[2]]) - origin);
        for (const std::uint32_t corner : corners) {
            flat.indices.push_back(static_cast<std::uint32_t>(flat.positions.size()));
            flat.positions.push_back(mesh.positions[corner]);
            flat.normals.emplace_back(std::isnormal(glm::length(area)) ? glm::normalize(area) : Vec3(0, 0, 1));
            flat.colours.push_back(mesh.colours[corner]);
            if (mesh.texture)
                flat.texturePlaces.push_back(mesh.texturePlaces[corner]);
        }
    }
    return flat;
}

/// Joins a scene's meshes into one for each texture and finish.
class Flattener
{
public:
    Flattener(const aiScene& scene, const ModelFolder& folder, Problems& warnings)
        : m_scene(scene)
        , m_folder(folder)
        , m_warnings(warnings)
    {}

    Status add(const aiNode& node, const glm::dmat4& parent)
    {
        const glm::dmat4 place = parent * glm::dmat4(glm::transpose(glm::make_mat4(&node.mTransformation.a1)));
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            m_triangles += m_scene.mMeshes[index]->mNumFaces;
            if (m_triangles > maxModelTriangles)
                return Problem{Tr::tr("It has more than %1 million triangles.").arg(maxModelTriangles / 1'000'000),
                               Tr::tr("Make it simpler in a modelling program.")};
            add(*m_scene.mMeshes[index], place);
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            if (Status added = add(*child, place); !added)
                return added;
        }
        return {};
    }

    Model::Meshes meshes;

private:
    void add(const aiMesh& source, const glm::dmat4& place)
    {
        if ((source.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0)
            return;
        const aiMaterial& material = *m_scene.mMaterials[source.mMaterialIndex];
        Mesh& mesh = meshFor(material, source.HasTextureCoords(0), !source.HasNormals());
        aiColor3D diffuse(0.8F);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        const bool isLinear = m_folder.format().startsWith("gl");
        // Other formats show a texture instead of the colour.
        const Colour paint = mesh.texture && !isLinear ? Colour(1.0F) : glm::make_vec3(&diffuse.r);

        const glm::dmat3 turn = glm::transpose(glm::inverse(glm::dmat3(place)));
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        for (unsigned i = 0; i < source.mNumVertices; ++i) {
            const Vec3 normal = mesh.isFaceted ? Vec3(0.0) : turn * Vec3(glm::make_vec3(&source.mNormals[i].x));
            const Colour colour = source.HasVertexColors(0)
                                      ? glm::make_vec3(&source.mColors[0][i].r) * (isLinear ? paint : Colour(1.0F))
                                      : paint;
            mesh.positions.emplace_back(place * glm::dvec4(glm::make_vec3(&source.mVertices[i].x), 1.0));
            mesh.normals.emplace_back(std::isnormal(glm::length(normal)) ? glm::normalize(normal) : Vec3(0, 0, 1));
            mesh.colours.push_back(isLinear ? glm::convertLinearToSRGB(colour) : glm::clamp(colour, 0.0F, 1.0F));
            if (mesh.texture)
                mesh.texturePlaces.emplace_back(source.mTextureCoords[0][i].x, 1.0F - source.mTextureCoords[0][i].y);
        }
        const int second = glm::determinant(place) < 0.0 ? 2 : 1;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            if (face.mNumIndices == 3)
                mesh.indices.insert(mesh.indices.end(), {first + face.mIndices[0], first + face.mIndices[second],
                                                         first + face.mIndices[3 - second]});
        }
    }

    Mesh& meshFor(const aiMaterial& material, bool canBeTextured, bool isFaceted)
    {
        aiString name;
        const bool isTextured = canBeTextured && material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS;
        const TexturePtr texture = isTextured ? textureCalled(name.C_Str()) : nullptr;
        float roughness = 1.0F;
        material.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness);
        const Finish finish = roughness < 0.35F ? Finish::Gloss : Finish::Matte;
        const auto same = std::ranges::find_if(meshes, [&](const Mesh& mesh) {
            return mesh.texture == texture && mesh.finish == finish && mesh.isFaceted == isFaceted;
        });
        return same != meshes.end()
                   ? *same
                   : meshes.emplace_back(
                         Mesh{.finish = finish, .texture = texture, .isTwoSided = true, .isFaceted = isFaceted});
    }

    TexturePtr textureCalled(const char* name)
    {
        const auto [known, isNew] = m_textures.try_emplace(name);
        if (!isNew)
            return known->second;
        Result<QByteArray> bytes =
            Problem{Tr::tr("It is not in the model’s folder."), Tr::tr("Put it there, and import the model again.")};
        if (const aiTexture* inside = m_scene.GetEmbeddedTexture(name); inside && inside->mHeight == 0)
            bytes = QByteArray(reinterpret_cast<const char*>(inside->pcData), inside->mWidth);
        else if (const QString path = m_folder.locate(name); !path.isEmpty())
            bytes = readFile(path, Texture::maxBytes);
        const Result<TexturePtr> texture = bytes ? Texture::decode(*bytes) : bytes.problem();
        if (!texture)
            m_warnings << asWarning({Tr::tr("The texture “%1” was left out. %2").arg(name, texture.problem().cause),
                                     texture.problem().mend});
        return known->second = texture ? *texture : nullptr;
    }

    const aiScene& m_scene;
    const ModelFolder& m_folder;
    Problems& m_warnings;
    std::map<std::string, TexturePtr> m_textures;
    std::size_t m_triangles = 0;
};

} // namespace

bool isModelFile(const QString& path)
{
    return !ModelFolder::formatOf(path).isEmpty();
}

Result<ModelPtr> readModel(const QString& path, Companions companions, Problems& warnings)
{
    if (QFileInfo(path).size() > maxModelBytes)
        return readFile(path, maxModelBytes).problem();
    Assimp::Importer importer;
    auto* folder = new ModelFolder(path, companions);
    importer.SetIOHandler(folder);
    if (folder->format().isEmpty())
        return unreadableModel(Tr::tr("it is not glTF, OBJ, FBX or AC3D"));
    const aiScene* scene =
        importer.ReadFile(folder->modelName().toStdString(),
                          aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType);
    // Assimp would also join vertices that differ only in colour.
    if (scene && std::ranges::none_of(std::span(scene->mMeshes, scene->mNumMeshes), [](const aiMesh* mesh) {
            return mesh->HasVertexColors(0);
        }))
        scene = importer.ApplyPostProcessing(aiProcess_JoinIdenticalVertices);
    const QString missing = folder->missing().join(", ");
    if (!scene && !missing.isEmpty())
        return Problem{Tr::tr("It needs “%1”, which is not in its folder.").arg(missing),
                       Tr::tr("Put it there, and import the model again.")};
    if (!scene)
        return unreadableModel(importer.GetErrorString());
    if (!missing.isEmpty())
        warnings << asWarning({Tr::tr("“%1” is not in the model’s folder, so its colours are missing.").arg(missing),
                               Tr::tr("Put it there, and import the model again.")});

    Flattener flat(*scene, *folder, warnings);
    if (const Status added = flat.add(*scene->mRootNode, uprightOf(*scene)); !added)
        return added.problem();
    std::erase_if(flat.meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
    if (flat.meshes.empty())
        return Problem{Tr::tr("It has no surfaces, only points or lines."), Tr::tr("Export it again with its faces.")};
    for (Mesh& mesh : flat.meshes) {
        if (mesh.isFaceted)
            mesh = withFacets(mesh);
        if (!std::ranges::all_of(mesh.positions, [](const glm::vec3& point) { return glm::length(point) < 1e9F; }))
            return unreadableModel(Tr::tr("a corner’s place is no number, or is too far away"));
    }
    return ModelPtr(std::make_shared<Model>(std::move(flat.meshes)));
}

} // namespace ww
