#include "world/SceneryImport.h"

#include "core/Files.h"
#include "extension/Adoption.h"
#include "geo/Photo.h"
#include "scene/Texture.h"
#include "scene/files/GltfWriter.h"
#include "scene/files/ModelReader.h"
#include "terrain/NodeType.h"
#include "terrain/SceneryTypes.h"

#include <QImageReader>
#include <QTemporaryDir>

namespace ww {
namespace {

using ImportOne = Status (*)(const Import& import, const QString& path, Problems& warnings);

std::function<Status(const Import&)> fileByFile(ImportOne importOne)
{
    return [importOne](const Import& import) -> Status {
        for (const QString& path : import.paths) {
            Problems warnings;
            const Status done = importOne(import, path, warnings);
            if (!done)
                warnings = {done.problem()};
            for (Problem& problem : warnings)
                problem.place.file = path;
            if (!done)
                return warnings.first();
            import.warnings << warnings;
        }
        return {};
    };
}

/// East of where the import is aimed, if other models stand there.
Vec2 freePlace(const Import& import, double size)
{
    const PropType& type = sceneryTypes().prop;
    const Objects props = import.document.ofType(type);
    const double stride = std::ceil(std::max(1.5 * size, 10.0));
    Vec2 place = import.focus;
    while (std::ranges::any_of(props,
                               [&](const Object& prop) { return glm::distance(type.position(prop), place) < stride; }))
        place.x += stride;
    return place;
}

Status importModel(const Import& import, const QString& path, Problems& warnings)
{
    const Result<ModelPtr> model = readModel(path, Companions::InItsFolder, warnings);
    if (!model)
        return model.problem();
    const QString name = QFileInfo(path).completeBaseName();
    const QTemporaryDir folder;
    const Status written = writeFile(folder.filePath(name + ".glb"), glbOf(**model));
    const Result<QString> asset =
        written ? adoptFile(import.document, folder.filePath(name + ".glb")) : written.problem();
    if (!asset)
        return asset.problem();

    const Vec3 size = (*model)->bounds().high - (*model)->bounds().low;
    const double longest = std::max({size.x, size.y, size.z});
    if (longest > 100.0 || longest < 0.1)
        warnings << asWarning({Tr::tr("“%1” is %2 high, so it may not have been made in metres.")
                                   .arg(name, displayText(size.z, Unit::Metre, size.z < 1.0 ? 4 : 0)),
                               Tr::tr("Set the imported model’s height.")});

    const PropType& prop = sceneryTypes().prop;
    const Object entry = import.document.create(modelType(), name).set(modelType().file, *asset);
    import.document.put(entry);
    Object placed = import.document.create(prop, import.document.unusedName(name)).set(prop.model, entry.id());
    prop.setPosition(placed, freePlace(import, longest));
    import.document.put(placed);
    return {};
}

Status importTexture(const Import& import, const QString& path, Problems& /*warnings*/)
{
    const GroundTextureType& type = sceneryTypes().texture;
    if (!import.options.contains("texture"))
        return Problem{.cause = Tr::tr("This picture does not say where on Earth it lies, so it is no aerial photo."),
                       .mend = Tr::tr("To repeat it over the ground, say which material it shows."),
                       .option = "texture"};
    const Result<Value> material = type.property(type.material.index).parse(import.options["texture"]);
    const Result<QByteArray> bytes = material ? readFile(path, Texture::maxBytes) : material.problem();
    const Result<TexturePtr> texture = bytes ? Texture::decode(*bytes) : bytes.problem();
    const Result<QString> asset = texture ? adoptFile(import.document, path) : texture.problem();
    if (!asset)
        return asset.problem();
    Object object = import.document.create(type, QFileInfo(path).completeBaseName());
    for (const Object& other : import.document.ofType(type))
        object = other.value(type.material.index) == *material ? other : object;
    import.document.put(object.set(type.file, *asset).setValue(type.material.index, *material));
    return {};
}

Status importPhoto(const Import& import, const QString& path, Problems& /*warnings*/)
{
    const QString name = QFileInfo(path).completeBaseName();
    const QTemporaryDir folder;
    const QString target = folder.filePath(name + ".tif");
    const Result<ConvertedPhoto> photo = convertPhoto(path, import.options.value("crs"), target, import.progress);
    const Result<LonLat> centre = photo ? photo->placement.lonLatAt(Vec2(photo->size) / 2.0) : photo.problem();
    if (!centre)
        return centre.problem();
    if (!mapOrigin(import.document))
        setMapOrigin(import.document, *centre);
    const Result<Layout> layout = Layout::onEarth(photo->placement, photo->size, mapOrigin(import.document));
    const Result<QString> asset = layout ? adoptFile(import.document, target) : layout.problem();
    if (!asset)
        return asset.problem();
    const AerialPhotoType& type = sceneryTypes().photo;
    import.document.put(import.document.create(type, name)
                            .set(type.file, *asset)
                            .set(type.credit, import.options.value("credit", photo->credit)));
    return {};
}

} // namespace

Importer modelImporter()
{
    return {Tr::tr("Models"),
            {"*.glb", "*.gltf", "*.obj", "*.fbx", "*.ac"},
            {},
            isModelFile,
            fileByFile(importModel),
            [](const QString& path, const ImportOptions& /*options*/) { return isModelFile(path); }};
}

Importer textureImporter()
{
    return {
        Tr::tr("Ground textures"),
        {"*.png", "*.jpg", "*.jpeg", "*.bmp"},
        {{"texture", Tr::tr("The material of the ground that a picture is to be repeated over"), materialChoices()}},
        {},
        fileByFile(importTexture),
        [](const QString& path, const ImportOptions& options) {
            const QByteArray format = QImageReader::imageFormat(path);
            return options.contains("texture") ? !format.isEmpty()
                                               : QByteArrayList{"jpeg", "bmp"}.contains(format)
                                                     && !options.contains("size") && !isPhotoFile(path);
        }};
}

Importer photoImporter()
{
    return {Tr::tr("Aerial photos"),
            {"*.tif", "*.tiff", "*.jp2", "*.jpg", "*.png"},
            {},
            {},
            fileByFile(importPhoto),
            [](const QString& path, const ImportOptions& options) {
                return !options.contains("encoding") && !options.contains("size") && isPhotoFile(path);
            }};
}

} // namespace ww
