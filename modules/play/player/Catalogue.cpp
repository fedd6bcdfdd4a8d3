#include "play/player/Catalogue.h"

#include "core/Files.h"
#include "package/Package.h"
#include "world/PlayerFolder.h"
#include "world/Scenarios.h"

#include <QDir>
#include <QStandardPaths>

namespace ww {
namespace {

QStringList packagesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({QString("*.") + packageSuffix}, QDir::Files, QDir::Name))
        paths << file.absoluteFilePath();
    return paths;
}

Offer offerOf(const QString& path)
{
    const QFileInfo file(path);
    const Result<PackageCover> cover =
        file.isDir() ? PackageCover{{}, QDir::toNativeSeparators(path)} : readPackageCover(path);
    if (!cover)
        return {file.completeBaseName(), cover.problem().message(), {}, path};
    return {cover->title.isEmpty() ? file.completeBaseName() : cover->title, cover->description,
            cover->picture.isEmpty() ? QString() : "data:image/jpeg;base64," + cover->picture.toBase64(), path};
}

} // namespace

QString installedScenarioFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Waywright/scenarios";
}

QList<Offer> catalogue(const Schema& schema, const QStringList& recentPaths)
{
    const QStringList bundled = packagesIn(bundledScenarioFolder());
    QStringList paths = bundled + packagesIn(installedScenarioFolder()) + recentPaths;
    paths.removeDuplicates();
    QList<Offer> offers;
    for (const QString& path : std::as_const(paths))
        offers << offerOf(path);
    for (const Example& example : bundled.isEmpty() ? examples(schema) : QList<Example>())
        offers << Offer{example.title, example.description, "qrc" + example.picture, {}, example.name};
    return offers;
}

Status installPackage(const QString& path)
{
    if (const Result<PackageCover> cover = readPackageCover(path); !cover)
        return cover.problem();
    const Result<QByteArray> bytes = readFile(path, qint64(4) << 30);
    QDir().mkpath(installedScenarioFolder());
    return bytes ? writeFile(QString("%1/%2.%3")
                                 .arg(installedScenarioFolder(), QFileInfo(path).completeBaseName(), packageSuffix),
                             *bytes)
                 : bytes.problem();
}

} // namespace ww
