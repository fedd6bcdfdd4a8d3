#include "scene/files/GltfWriter.h"

#include "scene/Texture.h"

#include <QBuffer>

#include <glm/gtc/color_space.hpp>
#include <tiny_gltf.h>

#include <ostream>

namespace ww {
namespace {

template <typename List>
int lastOf(const List& list)
{
    return static_cast<int>(list.size()) - 1;
}

tinygltf::Value extrasOf(const QVariantMap& values)
{
    tinygltf::Value::Object extras;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        tinygltf::Value& own = extras[key.toStdString()];
        if (value.typeId() == QMetaType::Bool)
            own = tinygltf::Value(value.toBool());
        else if (value.typeId() == QMetaType::QString || !std::isfinite(value.toDouble()))
            own = tinygltf::Value(value.toString().toStdString());
        else
            own =
                value.toDouble() == value.toInt() ? tinygltf::Value(value.toInt()) : tinygltf::Value(value.toDouble());
    }
    return extras.empty() ? tinygltf::Value() : tinygltf::Value(std::move(extras));
}

class DeviceBuffer final : public std::streambuf
{
public:
    explicit DeviceBuffer(QIODevice& device) : m_device(device) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override { return m_device.write(bytes, count); }
    int_type overflow(int_type byte) override { return m_device.putChar(char(byte)) ? byte : traits_type::eof(); }

private:
    QIODevice& m_device;
};

} // namespace

struct GltfWriter::Content {
    int addView(std::span<const std::byte> bytes, int target)
    {
        std::vector<unsigned char>& data = file.buffers.front().data;
        tinygltf::BufferView& view = file.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        data.resize((data.size() + bytes.size() + 3) / 4 * 4);
        std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
        return lastOf(file.bufferViews);
    }

    template <typename T>
    int addAccessor(const std::vector<T>& values, int type, int component = TINYGLTF_COMPONENT_TYPE_FLOAT)
    {
        tinygltf::Accessor& accessor = file.accessors.emplace_back();
        accessor.bufferView =
            addView(std::as_bytes(std::span(values)),
                    std::is_integral_v<T> ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType = component;
        accessor.type = type;
        accessor.count = values.size();
        return lastOf(file.accessors);
    }

    std::map<std::string, int> addPool(const Welded::Vertices& pool)
    {
        Box bounds;
        for (const glm::vec3& position : pool.positions)
            bounds.include(Vec3(position));
        std::map<std::string, int> attributes{{"POSITION", addAccessor(pool.positions, TINYGLTF_TYPE_VEC3)}};
        file.accessors.back().minValues = {bounds.low.x, bounds.low.y, bounds.low.z};
        file.accessors.back().maxValues = {bounds.high.x, bounds.high.y, bounds.high.z};
        if (!pool.normals.empty())
            attributes["NORMAL"] = addAccessor(pool.normals, TINYGLTF_TYPE_VEC3);
        if (!pool.texturePlaces.empty())
            attributes["TEXCOORD_0"] = addAccessor(pool.texturePlaces, TINYGLTF_TYPE_VEC2);
        std::vector<Colour> colours = pool.colours;
        std::ranges::transform(colours, colours.begin(), linear);
        if (!colours.empty())
            attributes["COLOR_0"] = addAccessor(colours, TINYGLTF_TYPE_VEC3);
        return attributes;
    }

    int addIndices(const std::vector<std::uint32_t>& indices)
    {
        // The highest value of each type would restart the primitive.
        return std::ranges::max(indices) < 0xffff
                   ? addAccessor(std::vector<std::uint16_t>(indices.begin(), indices.end()), TINYGLTF_TYPE_SCALAR,
                                 TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT)
                   : addAccessor(indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    }

    int textureFor(const TexturePtr& texture)
    {
        const auto [known, isNew] = textures.try_emplace(texture, file.textures.size());
        if (isNew) {
            const QByteArray picture = texture->encoded();
            tinygltf::Image& image = file.images.emplace_back();
            image.mimeType = texture->hasHoles ? "image/png" : "image/jpeg";
            image.bufferView = addView(std::as_bytes(std::span(picture)), 0);
            file.textures.emplace_back().source = lastOf(file.images);
        }
        return known->second;
    }

    int materialFor(const Welded::Material& source)
    {
        const auto [known, isNew] = materials.try_emplace(source.key(), file.materials.size());
        if (!isNew)
            return known->second;
        tinygltf::Material& material = file.materials.emplace_back();
        const Vec3 colour = linear(source.colour);
        material.doubleSided = source.isTwoSided;
        material.pbrMetallicRoughness.baseColorFactor = {colour.r, colour.g, colour.b, 1.0};
        material.pbrMetallicRoughness.metallicFactor = 0.0;
        material.pbrMetallicRoughness.roughnessFactor = source.finish == Finish::Gloss ? 0.25 : 0.9;
        material.emissiveFactor = {0.0, 0.0, 0.0};
        if (source.finish == Finish::Glow && !source.hasVertexColours && !source.texture)
            material.emissiveFactor = {colour.r, colour.g, colour.b};
        if (source.texture) {
            material.pbrMetallicRoughness.baseColorTexture.index = textureFor(source.texture);
            material.alphaMode = source.texture->hasHoles ? "MASK" : "OPAQUE";
        }
        return known->second;
    }

    static Colour linear(const Colour& colour) { return glm::clamp(glm::convertSRGBToLinear(colour), 0.0F, 1.0F); }

    tinygltf::Model file;
    std::map<TexturePtr, int> textures;
    std::map<Welded::Material::Key, int> materials;
};

GltfWriter::GltfWriter(const QString& copyright) : m_content(std::make_unique<Content>())
{
    tinygltf::Model& file = m_content->file;
    file.asset.generator = "Waywright";
    file.asset.copyright = copyright.toStdString();
    file.buffers.emplace_back();
    file.scenes.emplace_back();
    file.defaultScene = 0;
}

GltfWriter::~GltfWriter() = default;

int GltfWriter::addMesh(const QString& name, const Welded& model)
{
    if (model.parts.empty())
        return nothing;
    std::vector<std::map<std::string, int>> pools(model.pools.size());
    std::ranges::transform(model.pools, pools.begin(), [this](const auto& pool) { return m_content->addPool(pool); });
    tinygltf::Mesh& mesh = m_content->file.meshes.emplace_back();
    mesh.name = name.toStdString();
    for (const Welded::Part& part : model.parts) {
        tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes = pools[part.pool];
        if (!part.material.texture)
            primitive.attributes.erase("TEXCOORD_0");
        primitive.indices = m_content->addIndices(part.indices);
        primitive.material = m_content->materialFor(part.material);
    }
    return lastOf(m_content->file.meshes);
}

int GltfWriter::addNode(const Node& node, int parent)
{
    tinygltf::Model& file = m_content->file;
    tinygltf::Node& own = file.nodes.emplace_back();
    own.name = node.name.toStdString();
    own.mesh = node.mesh;
    own.extras = extrasOf(node.extras);
    if (const Vec3 place = withYUp(node.pose.position); place != Vec3(0.0))
        own.translation = {place.x, place.y, place.z};
    if (const Rotation turn = withYUp(node.pose.rotation); turn != Pose().rotation)
        own.rotation = {turn.x, turn.y, turn.z, turn.w};
    if (node.scale != 1.0)
        own.scale.assign(3, node.scale);
    (parent == nothing ? file.scenes.front().nodes : file.nodes[parent].children).push_back(lastOf(file.nodes));
    return lastOf(file.nodes);
}

std::size_t GltfWriter::bytes() const
{
    return m_content->file.buffers.front().data.size();
}

void GltfWriter::write(QIODevice& file)
{
    if (bytes() == 0)
        m_content->file.buffers.clear();
    DeviceBuffer buffer(file);
    std::ostream stream(&buffer);
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    writer.WriteGltfSceneToStream(&m_content->file, stream, false, true);
}

QByteArray glbOf(const Model& model)
{
    GltfWriter writer;
    writer.addNode({.mesh = writer.addMesh({}, Welded(model.meshes(), Welded::Colouring::OnVertices)),
                    .pose = {Vec3(0.0), Rotation(0.0, 0.0, 0.0, 1.0)}});
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    writer.write(bytes);
    return bytes.data();
}

} // namespace ww
