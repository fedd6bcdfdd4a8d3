#include "formats/Ogre.h"

#include "core/Parallel.h"
#include "core/XmlWriter.h"
#include "formats/MaterialList.h"
#include "formats/TextSink.h"
#include "scene/Texture.h"

namespace ww::formats {
namespace {

/// OGRE lights nothing that has no normals, and flat ones would take more vertices than the source has.
std::vector<glm::vec3> meanNormalsOf(const Welded& model, std::size_t pool)
{
    const std::vector<glm::vec3>& positions = model.pools[pool].positions;
    std::vector<glm::vec3> normals(positions.size(), glm::vec3(0.0F));
    for (const Welded::Part& part : model.parts) {
        for (std::size_t first = 0; part.pool == pool && first < part.indices.size(); first += 3) {
            const std::span corners = std::span(part.indices).subspan(first, 3);
            const glm::vec3 area = glm::cross(positions[corners[1]] - positions[corners[0]],
                                              positions[corners[2]] - positions[corners[0]]);
            for (const std::uint32_t corner : corners)
                normals[corner] += area;
        }
    }
    for (glm::vec3& normal : normals)
        normal = std::isnormal(glm::length(normal)) ? glm::normalize(normal) : glm::vec3(0, 1, 0);
    return normals;
}

void writeGeometry(TextSink& text, const char* element, const Welded& model, std::size_t index)
{
    const Welded::Vertices& pool = model.pools[index];
    const std::vector<glm::vec3> normals = pool.normals.empty() ? meanNormalsOf(model, index) : pool.normals;
    const auto vector = [&](const char* name, const glm::vec3& value) {
        text << "<" << name << " x=\"" << value.x << "\" y=\"" << value.y << "\" z=\"" << value.z << "\"/>";
    };
    text << "<" << element << " vertexcount=\"" << pool.positions.size()
         << "\">\n<vertexbuffer positions=\"true\" normals=\"true\""
         << (pool.colours.empty() ? "" : " colours_diffuse=\"true\"")
         << (pool.texturePlaces.empty() ? "" : R"( texture_coords="1" texture_coord_dimensions_0="2")") << ">\n";
    for (std::size_t i = 0; i < pool.positions.size(); ++i) {
        text << "<vertex>";
        vector("position", pool.positions[i]);
        vector("normal", normals[i]);
        if (!pool.colours.empty())
            text << "<colour_diffuse value=\"" << glm::round(pool.colours[i] * 1000.0F) / 1000.0F << " 1\"/>";
        if (!pool.texturePlaces.empty())
            text << "<texcoord u=\"" << pool.texturePlaces[i].x << "\" v=\"" << pool.texturePlaces[i].y << "\"/>";
        text << "</vertex>\n";
    }
    text << "</vertexbuffer>\n</" << element << ">\n";
}

void writeMesh(QIODevice& file, const Welded& model, MaterialList& materials)
{
    TextSink text(file);
    const bool isFirstShared = std::ranges::count(model.parts, 0U, &Welded::Part::pool) > 1;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mesh>\n";
    if (isFirstShared)
        writeGeometry(text, "sharedgeometry", model, 0);
    text << "<submeshes>\n";
    for (const Welded::Part& part : model.parts) {
        const bool isShared = isFirstShared && part.pool == 0;
        text << "<submesh material=\"" << materials.nameOf(part.material) << "\" usesharedvertices=\""
             << (isShared ? "true" : "false") << "\" use32bitindexes=\""
             << (model.pools[part.pool].positions.size() > 0xffff ? "true" : "false")
             << "\" operationtype=\"triangle_list\">\n<faces count=\"" << part.indices.size() / 3 << "\">\n";
        for (std::size_t i = 0; i < part.indices.size(); i += 3)
            text << "<face v1=\"" << part.indices[i] << "\" v2=\"" << part.indices[i + 1] << "\" v3=\""
                 << part.indices[i + 2] << "\"/>\n";
        text << "</faces>\n";
        if (!isShared)
            writeGeometry(text, "geometry", model, part.pool);
        text << "</submesh>\n";
    }
    text << "</submeshes>\n</mesh>\n";
}

/// jMonkeyEngine splits each line at single spaces, so nothing is indented.
void writeScript(QIODevice& file, const MaterialList& materials)
{
    TextSink text(file);
    for (const auto& [name, entry] : materials.entries()) {
        const Welded::Material& material = entry.material;
        text << "material " << name << "\n{\ntechnique\n{\npass\n{\n";
        for (const char* light : {"ambient ", "diffuse "}) {
            if (material.hasVertexColours)
                text << light << "vertexcolour\n";
            else
                text << light << material.colour << " 1\n";
        }
        text << (material.finish == Finish::Gloss ? "specular 0.4 0.4 0.4 1 60\n" : "specular 0 0 0 1 1\n");
        if (material.finish == Finish::Glow && !material.hasVertexColours)
            text << "emissive " << material.colour << " 1\n";
        if (material.isTwoSided)
            text << "cull_hardware none\n";
        if (material.texture && material.texture->hasHoles)
            text << "scene_blend alpha_blend\nalpha_rejection greater 127\n";
        if (material.texture)
            text << "texture_unit\n{\ntexture " << entry.textureFile.toUtf8() << "\n}\n";
        text << "}\n}\n}\n\n";
    }
}

void writeProperties(XmlWriter& xml, const QVariantMap& attributes)
{
    if (attributes.isEmpty())
        return;
    const auto list = xml.open(u"userData");
    for (const auto& [key, value] : attributes.asKeyValueRange()) {
        const auto add = [&, name = key](const char* type, const auto& data) {
            xml.add(u"property", {{"name", name}, {"type", type}, {"data", data}});
        };
        if (value.typeId() == QMetaType::Bool)
            add("BOOL", value.toBool());
        else if (value.typeId() == QMetaType::QString || !std::isfinite(value.toDouble()))
            add("STRING", value.toString());
        else if (value.toDouble() == value.toInt())
            add("INT", value.toInt());
        else
            add("FLOAT", value.toDouble());
    }
}

void writePlacement(XmlWriter& xml, const Placement& placement, const QString& name)
{
    const Vec3 place = withYUp(placement.pose.position);
    const Rotation turn = withYUp(placement.pose.rotation);
    xml.add(u"position", {{"x", place.x}, {"y", place.y}, {"z", place.z}});
    xml.add(u"rotation", {{"qx", turn.x}, {"qy", turn.y}, {"qz", turn.z}, {"qw", turn.w}});
    xml.add(u"scale", {{"x", placement.scale}, {"y", placement.scale}, {"z", placement.scale}});
    if (placement.shape->after.triangles > 0)
        xml.add(u"entity", {{"name", name + ".mesh"}, {"meshFile", placement.shape->name + ".mesh"}});
}

void writeScene(QIODevice& file, const Batch& batch)
{
    XmlWriter xml(file);
    const auto scene = xml.open(u"scene", {{"formatVersion", "1.0.1"}});
    const auto nodes = xml.open(u"nodes");
    for (const Item& item : batch.items) {
        const auto node = xml.open(u"node", {{"name", item.id}});
        QVariantMap attributes = item.attributes;
        if (item.placements.size() == 1) {
            writePlacement(xml, item.placements.front(), item.id);
            attributes.insert(item.placements.front().attributes);
        }
        writeProperties(xml, attributes);
        for (std::size_t i = 0; item.placements.size() > 1 && i < item.placements.size(); ++i) {
            const QString name = QString("%1.%2").arg(item.id).arg(i + 1);
            const auto child = xml.open(u"node", {{"name", name}});
            writePlacement(xml, item.placements[i], name);
            writeProperties(xml, item.placements[i].attributes);
        }
    }
}

} // namespace

Status writeOgre(const Export& out, const Batch& batch, const QString& folder, const Progress& progress)
{
    MaterialList materials("texture_");
    const std::vector<ShapePtr> shapes = shapesOf(batch.items);
    std::vector<Status> results(shapes.size());
    std::atomic_size_t done = 0;
    inParallel(shapes.size(), 1, [&](std::size_t i) {
        if (progress.isCancelled())
            return;
        if (const std::shared_ptr<const Welded> model = shapes[i]->welded(); !model->parts.empty())
            results[i] = out.files.write(folder + shapes[i]->name + ".mesh.xml",
                                         [&](QIODevice& file) { writeMesh(file, *model, materials); });
        progress.report(double(++done) / double(shapes.size()));
    });
    results.push_back(
        out.files.write(folder + batch.stem + ".material", [&](QIODevice& file) { writeScript(file, materials); }));
    results.push_back(
        out.files.write(folder + batch.stem + ".scene", [&](QIODevice& file) { writeScene(file, batch); }));
    const auto failed = std::ranges::find_if(results, std::logical_not());
    return failed == results.end() ? materials.writeTextures(out, folder) : *failed;
}

} // namespace ww::formats
