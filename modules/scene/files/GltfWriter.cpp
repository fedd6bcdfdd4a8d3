#include "scene/files/GltfWriter.h"

#include "scene/Texture.h"

#include <glm/gtc/color_space.hpp>
#include <tiny_gltf.h>

#include <sstream>

namespace ww {
namespace {

class GltfFile
{
public:
    GltfFile()
    {
        m_file.asset.generator = "Waywright";
        m_file.buffers.emplace_back();
        m_file.scenes.emplace_back().nodes = {0};
        m_file.defaultScene = 0;
        m_file.nodes.emplace_back().mesh = 0;
        m_file.meshes.emplace_back();
    }

    void add(const Mesh& mesh)
    {
        const auto mapped = [](std::vector<glm::vec3> values, auto map) {
            std::ranges::transform(values, values.begin(), map);
            return values;
        };
        const auto yUp = [](const glm::vec3& v) { return glm::vec3(-v.x, v.z, v.y); };
        const std::vector<glm::vec3> positions = mapped(mesh.positions, yUp);
        Box bounds;
        for (const glm::vec3& position : positions)
            bounds.include(Vec3(position));

        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = addAccessor(positions, TINYGLTF_TYPE_VEC3);
        m_file.accessors.back().minValues = {bounds.low.x, bounds.low.y, bounds.low.z};
        m_file.accessors.back().maxValues = {bounds.high.x, bounds.high.y, bounds.high.z};
        primitive.attributes["NORMAL"] = addAccessor(mapped(mesh.normals, yUp), TINYGLTF_TYPE_VEC3);
        primitive.attributes["COLOR_0"] =
            addAccessor(mapped(mesh.colours, [](const Colour& colour) { return glm::convertSRGBToLinear(colour); }),
                        TINYGLTF_TYPE_VEC3);
        if (mesh.texture)
            primitive.attributes["TEXCOORD_0"] = addAccessor(mesh.texturePlaces, TINYGLTF_TYPE_VEC2);
        primitive.indices = addAccessor(mesh.indices, TINYGLTF_TYPE_SCALAR);
        primitive.material = addMaterial(mesh);
        m_file.meshes.front().primitives.push_back(primitive);
    }

    QByteArray bytes()
    {
        std::ostringstream stream;
        tinygltf::TinyGLTF writer;
        writer.SetImageWriter(nullptr, nullptr);
        writer.WriteGltfSceneToStream(&m_file, stream, false, true);
        return QByteArray::fromStdString(stream.str());
    }

private:
    template <typename List>
    static int lastOf(const List& list)
    {
        return static_cast<int>(list.size()) - 1;
    }

    int addView(std::span<const std::byte> bytes, int target)
    {
        std::vector<unsigned char>& data = m_file.buffers.front().data;
        tinygltf::BufferView& view = m_file.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        data.resize((data.size() + bytes.size() + 3) / 4 * 4);
        std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
        return lastOf(m_file.bufferViews);
    }

    template <typename T>
    int addAccessor(const std::vector<T>& values, int type)
    {
        constexpr bool isIndex = std::is_integral_v<T>;
        tinygltf::Accessor& accessor = m_file.accessors.emplace_back();
        accessor.bufferView = addView(std::as_bytes(std::span(values)),
                                      isIndex ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType = isIndex ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.type = type;
        accessor.count = values.size();
        return lastOf(m_file.accessors);
    }

    int addMaterial(const Mesh& mesh)
    {
        tinygltf::Material& material = m_file.materials.emplace_back();
        material.doubleSided = mesh.isTwoSided;
        material.pbrMetallicRoughness.metallicFactor = 0.0;
        material.pbrMetallicRoughness.roughnessFactor = mesh.finish == Finish::Gloss ? 0.25 : 0.9;
        if (mesh.texture) {
            const QByteArray picture = mesh.texture->encoded();
            tinygltf::Image& image = m_file.images.emplace_back();
            image.mimeType = mesh.texture->hasHoles ? "image/png" : "image/jpeg";
            image.bufferView = addView(std::as_bytes(std::span(picture)), 0);
            m_file.textures.emplace_back().source = lastOf(m_file.images);
            material.pbrMetallicRoughness.baseColorTexture.index = lastOf(m_file.textures);
            material.alphaMode = mesh.texture->hasHoles ? "MASK" : "OPAQUE";
        }
        return lastOf(m_file.materials);
    }

    tinygltf::Model m_file;
};

} // namespace

QByteArray glbOf(const Model& model)
{
    GltfFile file;
    for (const Mesh& mesh : model.meshes())
        file.add(mesh);
    return file.bytes();
}

} // namespace ww
