#include "extension/Registry.h"
#include "formats/Gltf.h"
#include "formats/MeshExporter.h"
#include "formats/Obj.h"
#include "formats/Ogre.h"

namespace ww::formats {

class FormatsPlugin final : public QObject, public Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(Registry& registry) override
    {
        using enum Welded::Colouring;
        static const MeshExporter gltf(
            "gltf", "glTF",
            tr("One binary file for game engines and 3D programs. Each object is a node, named by its id, with its attributes as extras."),
            {"glb", Either, gltfRates, writeGltf});
        static const MeshExporter obj(
            "obj", "OBJ",
            tr("Plain text with an MTL file, which nearly every 3D program reads. A repeated model is written out each time."),
            {"obj", InMaterials, objRates, writeObj});
        static const MeshExporter ogre(
            "ogre", "OGRE XML",
            tr("A folder of meshes with a .scene and its materials, for OGRE and jMonkeyEngine. Attributes are the nodes’ properties."),
            {{},
             Either,
             ogreRates,
             [](const Export& out, const Batch& batch, const QString& /*fileName*/, const Progress& progress) {
                 return writeOgre(out, batch, {}, progress);
             }});
        for (const MeshExporter* exporter : {&gltf, &obj, &ogre})
            registry.addExporter(*exporter);
    }
};

} // namespace ww::formats

#include "FormatsPlugin.moc"
