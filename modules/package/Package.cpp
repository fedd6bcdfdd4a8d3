#include "package/Package.h"

#include "core/Files.h"
#include "document/CoreTypes.h"
#include "document/ScenarioFolder.h"
#include "package/Zip.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace ww {
namespace {

constexpr auto manifestName = "manifest.json";
constexpr auto scenarioPrefix = "scenario/";

constexpr auto pictureName = "picture";

QString checksumOf(QIODevice&& source)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return source.open(QIODevice::ReadOnly) && hash.addData(&source) ? hash.result().toHex() : QString();
}

QJsonObject manifestIn(const QString& folder)
{
    const Result<QByteArray> bytes = readFile(folder + '/' + manifestName, 8 << 20);
    return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
}

Status checkContents(const QString& path, const QString& folder, const QJsonObject& checksums)
{
    QStringList names = checksums.keys();
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        names << QDir(folder).relativeFilePath(files.next());
    names.removeDuplicates();
    names.removeOne(manifestName);
    for (const QString& name : std::as_const(names)) {
        if (!staysInside(name) || !checksums.contains(name)
            || checksumOf(QFile(folder + '/' + name)) != checksums[name].toString())
            return Problem{
                Tr::tr("The package is damaged or has been altered: “%1” is not as it was exported.").arg(name),
                Tr::tr("Copy it again, or export it again from the studio."),
                {path}};
    }
    return {};
}

Status checkManifest(const QString& path, const QString& folder, const QStringList& plugins)
{
    const QJsonObject manifest = manifestIn(folder);
    const int version = manifest["format"].toInt();
    if (version < 1)
        return Problem{Tr::tr("This zip file is not a Waywright package."),
                       Tr::tr("Make a package with Export in the studio."),
                       {path}};
    if (version > packageFormat().version())
        return tooNew(packageFormat().kind, version, packageFormat().version(), {path});
    for (const QString& needed : manifest["plugins"].toVariant().toStringList()) {
        if (!plugins.contains(needed))
            return Problem{Tr::tr("The package needs the plugin “%1”, which is not loaded.").arg(needed),
                           Tr::tr("Install that plugin."),
                           {path}};
    }
    QDir unpacked(folder);
    Status whole = checkContents(path, folder, manifest["sha256"].toObject());
    return whole ? packageFormat().upgrade(unpacked, version, {path}) : whole;
}

} // namespace

const Format<QDir>& packageFormat()
{
    static const Format<QDir> format{Tr::tr("package")};
    return format;
}

Status writePackage(const QString& path, const Document& document, const QStringList& plugins, const Progress& progress,
                    const QByteArray& picture)
{
    QMap<QString, ZipEntry> entries;
    if (!picture.isEmpty())
        entries.insert(pictureName, {picture});
    // A checkout on Windows has other line ends, and must still give the same package.
    TextFiles files = writeDocument(document, Spelling::Canonical);
    files.removeIf([](const auto& file) { return file.value().isEmpty(); });
    for (const auto& [name, bytes] : files.asKeyValueRange())
        entries.insert(scenarioPrefix + name, {bytes.replace("\r\n", "\n")});
    const QMap<QString, Asset> assets = document.usedAssets();
    for (const auto& [name, asset] : assets.asKeyValueRange())
        entries.insert(scenarioPrefix + name, {.path = asset.path});
    QJsonObject checksums;
    for (const auto& [name, entry] : entries.asKeyValueRange())
        checksums[name] = entry.path.isEmpty() ? checksumOf(QBuffer(&entry.bytes)) : checksumOf(QFile(entry.path));
    const QJsonObject manifest{{"format", packageFormat().version()},
                               {"title", document.scenario().get(scenarioType().name)},
                               {"description", document.scenario().get(scenarioType().description)},
                               {"plugins", QJsonArray::fromStringList(plugins)},
                               {"sha256", checksums}};
    entries.insert(manifestName, {QJsonDocument(manifest).toJson()});
    return writeZip(path, entries, progress);
}

Result<PackageCover> readPackageCover(const QString& path)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return cannotWrite(QDir::tempPath(), folder.errorString());
    if (const Status extracted = extractZip(path, folder.path(), {}, {manifestName, pictureName}); !extracted)
        return extracted.problem();
    const QJsonObject manifest = manifestIn(folder.path());
    const Result<QByteArray> picture = readFile(folder.filePath(pictureName), 8 << 20);
    return PackageCover{manifest["title"].toString(), manifest["description"].toString(),
                        picture ? *picture : QByteArray()};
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

    return ScenarioFolder::loadCopy(schema, unpacked->filePath(scenarioPrefix), unpacked, path);
}

} // namespace ww
