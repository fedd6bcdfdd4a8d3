#include "formats/Gltf.h"

#include "scene/files/GltfWriter.h"

namespace ww::formats {

Status writeGltf(const Export& out, const Batch& batch, const QString& fileName, const Progress& progress)
{
    constexpr std::size_t mostBytes = 2'000'000'000;
    GltfWriter writer(out.only.isEmpty() ? out.ground.credits().join("; ") : QString());
    const std::vector<ShapePtr> shapes = shapesOf(batch.items);
    std::map<ShapePtr, int> meshes;
    forEachWelded(shapes, progress, [&](std::size_t i, const Welded& model) {
        if (writer.bytes() <= mostBytes)
            meshes[shapes[i]] = writer.addMesh(shapes[i]->name, model);
    });
    if (writer.bytes() > mostBytes)
        return Problem{Tr::tr("One glTF file cannot hold more than 2 GB."), Tr::tr("Split it by size.")};
    if (progress.isCancelled())
        return {};

    const auto nodeOf = [&](const QString& name, const Placement& each) {
        return GltfWriter::Node{name, meshes.at(each.shape), each.pose, each.scale, each.attributes};
    };
    for (const Item& item : batch.items) {
        const bool isSingle = item.placements.size() == 1;
        GltfWriter::Node node = isSingle ? nodeOf(item.id, item.placements.front()) : GltfWriter::Node{item.id};
        node.extras.insert(item.attributes);
        const int parent = writer.addNode(node);
        for (std::size_t i = 0; !isSingle && i < item.placements.size(); ++i)
            writer.addNode(nodeOf(QString("%1.%2").arg(item.id).arg(i + 1), item.placements[i]), parent);
    }
    return out.files.write(fileName, [&](QIODevice& file) { writer.write(file); });
}

} // namespace ww::formats
