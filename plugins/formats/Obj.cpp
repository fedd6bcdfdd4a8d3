#include "formats/Obj.h"

#include "formats/MaterialList.h"
#include "formats/TextSink.h"
#include "scene/Texture.h"

#include <QJsonDocument>

namespace ww::formats {
namespace {

class ObjWriter
{
public:
    ObjWriter(TextSink& text, MaterialList& materials) : m_text(text), m_materials(materials) {}

    void begin(const Item& item)
    {
        m_text << "o " << item.id.simplified().replace(' ', '_').toUtf8() << "\n";
        note(item.attributes);
    }

    void add(const Placement& placement, const Welded& model)
    {
        note(placement.attributes);
        std::vector<Counts> firsts;
        for (const Welded::Vertices& pool : model.pools) {
            firsts.push_back(m_next);
            addPool(pool, placement);
        }
        for (const Welded::Part& part : model.parts) {
            const Counts& first = firsts[part.pool];
            const bool hasNormals = !model.pools[part.pool].normals.empty();
            m_text << "usemtl " << m_materials.nameOf(part.material);
            for (std::size_t i = 0; i < part.indices.size(); ++i) {
                m_text << (i % 3 == 0 ? "\nf " : " ") << first.positions + part.indices[i];
                if (part.material.texture)
                    m_text << "/" << first.texturePlaces + part.indices[i];
                if (hasNormals)
                    m_text << (part.material.texture ? "/" : "//") << first.normals + part.indices[i];
            }
            m_text << "\n";
        }
    }

private:
    struct Counts {
        std::size_t positions = 1;
        std::size_t normals = 1;
        std::size_t texturePlaces = 1;
    };

    void note(const QVariantMap& attributes)
    {
        if (!attributes.isEmpty())
            m_text << "# " << QJsonDocument::fromVariant(attributes).toJson(QJsonDocument::Compact) << "\n";
    }

    void addPool(const Welded::Vertices& pool, const Placement& placement)
    {
        const Pose pose{withYUp(placement.pose.position), withYUp(placement.pose.rotation)};
        for (const glm::vec3& position : pool.positions)
            m_text << "v " << pose.toWorld(Vec3(position) * placement.scale) << "\n";
        for (const glm::vec3& normal : pool.normals)
            m_text << "vn " << glm::vec3(glm::round(pose.rotation * Vec3(normal) * 1e6) / 1e6) << "\n";
        for (const glm::vec2& place : pool.texturePlaces)
            m_text << "vt " << place.x << " " << 1.0F - place.y << "\n";
        m_next = {m_next.positions + pool.positions.size(), m_next.normals + pool.normals.size(),
                  m_next.texturePlaces + pool.texturePlaces.size()};
    }

    TextSink& m_text;
    MaterialList& m_materials;
    Counts m_next;
};

void writeLibrary(QIODevice& file, const MaterialList& materials)
{
    TextSink text(file);
    for (const auto& [name, entry] : materials.entries()) {
        const Welded::Material& material = entry.material;
        text << "newmtl " << name << "\nKd " << material.colour
             << (material.finish == Finish::Gloss ? "\nKs 0.4 0.4 0.4\nNs 250\nillum 2\n" : "\nKs 0 0 0\nillum 1\n");
        if (material.finish == Finish::Glow)
            text << "Ke " << material.colour << "\n";
        if (material.texture)
            text << "map_Kd " << entry.textureFile.toUtf8() << "\n";
        if (material.texture && material.texture->hasHoles)
            text << "map_d " << entry.textureFile.toUtf8() << "\n";
        text << "\n";
    }
}

} // namespace

Status writeObj(const Export& out, const Batch& batch, const QString& fileName, const Progress& progress)
{
    MaterialList materials(out.stem() + "_textures/");
    std::vector<std::pair<const Item*, const Placement*>> order;
    std::vector<ShapePtr> shapes;
    for (const Item& item : batch.items) {
        for (const Placement& each : item.placements) {
            order.emplace_back(&item, &each);
            shapes.push_back(each.shape);
        }
    }
    const Status meshes = out.files.write(fileName, [&](QIODevice& file) {
        TextSink text(file);
        text << "mtllib " << batch.stem.toUtf8() << ".mtl\n";
        ObjWriter writer(text, materials);
        forEachWelded(shapes, progress, [&](std::size_t i, const Welded& model) {
            if (i == 0 || order[i].first != order[i - 1].first)
                writer.begin(*order[i].first);
            writer.add(*order[i].second, model);
        });
    });
    const Status library =
        meshes ? out.files.write(batch.stem + ".mtl", [&](QIODevice& file) { writeLibrary(file, materials); }) : meshes;
    return library ? materials.writeTextures(out, {}) : library;
}

} // namespace ww::formats
