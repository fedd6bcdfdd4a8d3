#include "world/PlayerFolder.h"

#include "core/Files.h"
#include "core/Platform.h"
#include "package/Package.h"
#include "world/Scenarios.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QTemporaryDir>

namespace ww {
namespace {

QDir installation()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/..");
}

/// Relative to the installation. The editor's are left out.
QStringList playerFiles()
{
    QStringList files;
    const auto add = [&](const QString& folder, const QStringList& patterns) {
        for (const QString& name : QDir(installation().filePath(folder)).entryList(patterns, QDir::Files)) {
            if (!name.contains("waywright-editor"))
                files << folder + '/' + name;
        }
    };
    add("bin", {"waywright-player*", "*waywright-*.dll"});
    add("lib", {"libwaywright-*"});
    for (const QString part : {"headless", "play"})
        add(installation().relativeFilePath(platform::privateFolder()) + "/plugins/" + part, {"*"});
    return files;
}

} // namespace

QString bundledScenarioFolder()
{
    return installation().filePath("share/waywright/scenarios");
}

Status exportPlayerFolder(const Registry& registry, const World& world, const QString& path, const QByteArray& picture,
                          const Progress& progress)
{
    const QFileInfo target(QDir::cleanPath(path));
    if (target.exists()
        && !(target.isDir() && QDir(path).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden)))
        return Problem{Tr::tr("Something is already here."),
                       Tr::tr("The player needs a folder of its own. Give a new name."),
                       {path}};
    const QStringList files = playerFiles();
    if (!files.value(0).startsWith("bin/") || files.filter("bin/waywright-player").isEmpty())
        return Problem{
            Tr::tr("The player is not installed."), Tr::tr("Install it beside this program."), {installation().path()}};

    // It is made beside its place, and moved there when it is whole.
    QTemporaryDir draft(target.absolutePath() + "/.player-XXXXXX");
    if (!draft.isValid())
        return cannotWrite(path, draft.errorString());
    const QDir root(draft.filePath("folder"));
    for (const QString& name : files) {
        QFile file(installation().filePath(name));
        if (!root.mkpath(QFileInfo(name).path()) || !file.copy(root.filePath(name)))
            return cannotWrite(path, file.errorString());
    }
    const QString scenarios = installation().relativeFilePath(bundledScenarioFolder());
    root.mkpath(scenarios);
    const QString package =
        QString("%1/%2.%3").arg(scenarios, fileNameFor(world.document().scenario().title()), packageSuffix);
    if (Status written = exportPackage(registry, world, root.filePath(package), progress, picture); !written)
        return written;
    if (!platform::writeStarter(root.path(), "bin/waywright-player") || (target.exists() && !QDir().rmdir(path))
        || !QDir().rename(root.path(), path))
        return cannotWrite(path, Tr::tr("the folder could not be put in its place"));
    return {};
}

} // namespace ww
