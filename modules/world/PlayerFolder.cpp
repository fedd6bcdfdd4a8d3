#include "world/PlayerFolder.h"

#include "core/Files.h"
#include "core/Platform.h"
#include "extension/Registry.h"
#include "package/Package.h"

#include <QCoreApplication>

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
    for (const QString part : {"/plugins/headless", "/plugins/play", "/web"})
        add(installation().relativeFilePath(platform::privateFolder()) + part, {"*"});
    return files;
}

Status copyPlayer(const Export& out)
{
    const QStringList files = playerFiles();
    if (!files.value(0).startsWith("bin/") || files.filter("bin/waywright-player").isEmpty())
        return Problem{
            Tr::tr("The player is not installed."), Tr::tr("Install it beside this program."), {installation().path()}};
    for (qsizetype i = 0; i < files.size() && !out.progress.isCancelled(); ++i) {
        if (QFile file(installation().filePath(files[i])); !file.copy(out.files.pathFor(files[i])))
            return cannotWrite(out.path, file.errorString());
        out.progress.report(double(i) / double(files.size()));
    }
    if (!platform::writeStarter(out.files.pathFor({}), "bin/waywright-player"))
        return cannotWrite(out.path, Tr::tr("the script that starts it could not be made"));
    return {};
}

struct PlayerExporter final : Exporter {
    PlayerExporter()
        : Exporter(
              {"player",
               Tr::tr("Folder with the player"),
               Tr::tr(
                   "The player and the package, ready for another machine that has the same system packages. A student starts the script in it."),
               Tr::tr("For students"),
               {},
               {},
               "open"},
              {.isForStudents = true})
    {}

    Status write(const Export& out) const override
    {
        // Files of another version would not work with these.
        for (const QString& name : QDir(out.path).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden)) {
            if (!out.files.pathFor({}).startsWith(QDir(out.path).filePath(name) + '/'))
                return Problem{Tr::tr("Something is already here."),
                               Tr::tr("The player needs a folder of its own. Give a new name."),
                               {out.path}};
        }
        if (Status copied = out.step(Tr::tr("Copying the player"), [&] { return copyPlayer(out); }); !copied)
            return copied;
        const QString package = QString("%1/%2.%3")
                                    .arg(installation().relativeFilePath(bundledScenarioFolder()),
                                         fileNameFor(out.document.scenario().title()), packageSuffix);
        return out.step(Tr::tr("Packing the scenario"), [&] {
            return writePackage(out.files.pathFor(package), out.document, out.registry.pluginsUsedBy(out.document),
                                out.progress, out.picture);
        });
    }
};

} // namespace

QString bundledScenarioFolder()
{
    return installation().filePath("share/waywright/scenarios");
}

const Exporter& playerExporter()
{
    static const PlayerExporter exporter;
    return exporter;
}

} // namespace ww
