#include "package/Package.h"

#include "core/Files.h"
#include "document/ScenarioFolder.h"
#include "package/Zip.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace ww {
namespace {

constexpr int packageVersion = 1;
constexpr auto manifestName = "manifest.json";
constexpr auto scenarioPrefix = "scenario/";

Status checkManifest(const QString& path, const QString& folder, const QStringList& plugins)
{
    const Result<QByteArray> bytes = readFile(folder + '/' + manifestName, 1 << 20);
    const QJsonObject manifest = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    const int version = manifest["format"].toInt();
    if (version < 1)
        return Problem{Tr::tr("This zip file is not a Waywright package."),
                       Tr::tr("Make a package with Export in the studio."),
                       {path}};
    if (version > packageVersion)
        return Problem{Tr::tr("This package has format %1, and this Waywright reads up to format %2.")
                           .arg(version)
                           .arg(packageVersion),
                       Tr::tr("Open it with a newer Waywright."),
                       {path}};
    for (const QString& needed : manifest["plugins"].toVariant().toStringList()) {
        if (!plugins.contains(needed))
            return Problem{Tr::tr("The package needs the plugin “%1”, which is not loaded.").arg(needed),
                           Tr::tr("Install that plugin."),
                           {path}};
    }
    return {};
}

} // namespace

Status writePackage(const QString& path, const Document& document, const QStringList& plugins, const Progress& progress)
{
    const QJsonObject manifest{{"format", packageVersion}, {"plugins", QJsonArray::fromStringList(plugins)}};
    QMap<QString, ZipEntry> entries{{manifestName, {QJsonDocument(manifest).toJson()}}};
    // A checkout on Windows has other line ends, and must still give the same package.
    TextFiles files = writeDocument(document, Spelling::Canonical);
    for (const auto& [name, bytes] : files.asKeyValueRange())
        entries.insert(scenarioPrefix + name, {bytes.replace("\r\n", "\n")});
    const QMap<QString, Asset> assets = document.usedAssets();
    for (const auto& [name, asset] : assets.asKeyValueRange())
        entries.insert(scenarioPrefix + name, {.path = asset.path});
    return writeZip(path, entries, progress);
}

Result<Document> readPackage(const QString& path, const Schema& schema, const QStringList& plugins,
                             const Progress& progress)
{
    const auto unpacked = std::make_shared<QTemporaryDir>();
    if (!unpacked->isValid())
        return cannotWrite(QDir::tempPath(), unpacked->errorString());
    if (const Status extracted = extractZip(path, unpacked->path(), progress); !extracted)
        return extracted.problem();
    if (const Status usable = checkManifest(path, unpacked->path(), plugins); !usable)
        return usable.problem();

    ScenarioFolder folder(unpacked->filePath(scenarioPrefix));
    Result<Document> document = folder.load(schema);
    if (!document) {
        Problem problem = document.problem();
        problem.place.file.replace(folder.path(), path);
        return problem;
    }
    const QMap<QString, Asset> assets = document->assets();
    for (const auto& [name, asset] : assets.asKeyValueRange())
        document->putAsset(name, {asset.path, unpacked});
    return document;
}

} // namespace ww
