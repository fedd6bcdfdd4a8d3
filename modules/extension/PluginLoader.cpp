#include "extension/PluginLoader.h"

#include "core/Platform.h"
#include "core/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QLibrary>
#include <QPluginLoader>

namespace ww {
namespace {

struct Candidate {
    QString path;
    QString name;
    QStringList required;
    int order = 0;
};

Problem notLoaded(const QString& path, const QString& reason)
{
    return asWarning({Tr::tr("The plugin “%1” was not loaded. %2").arg(QFileInfo(path).fileName(), reason),
                      Tr::tr("Install a copy that was built for this version of Waywright, or remove it."),
                      {path}});
}

Result<Candidate> inspect(const QString& path, const char* iid)
{
    const QJsonObject metadata = QPluginLoader(path).metaData();
    if (metadata.isEmpty())
        return notLoaded(path, Tr::tr("It is not a Qt plugin, or it is damaged."));
    if (metadata["IID"].toString() != iid)
        return notLoaded(
            path, Tr::tr("It has the interface %1, and this program needs %2.").arg(metadata["IID"].toString(), iid));
    const QJsonObject own = metadata["MetaData"].toObject();
    if (own["name"].toString().isEmpty())
        return notLoaded(path, Tr::tr("Its metadata has no name."));
    return Candidate{path, own["name"].toString(), own["requires"].toVariant().toStringList(), own["order"].toInt()};
}

Status load(const Candidate& candidate, const std::function<Status(const QString&, QObject&)>& start)
{
    // Otherwise a missing symbol would end the program when it is first called.
    QPluginLoader loader(candidate.path);
    loader.setLoadHints(QLibrary::ResolveAllSymbolsHint | QLibrary::PreventUnloadHint);
    try {
        QObject* plugin = loader.instance();
        return plugin ? start(candidate.name, *plugin) : Status(Problem{loader.errorString() + '.'});
    } catch (const std::exception& error) {
        return Problem{Tr::tr("It failed to start: %1.").arg(error.what())};
    }
}

} // namespace

QStringList pluginFolders(const QString& part)
{
    QStringList folders{platform::privateFolder() + "/plugins"};
    folders << qEnvironmentVariable("WAYWRIGHT_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (QString& folder : folders)
        folder += '/' + part;
    return folders;
}

Problem lacksInterface()
{
    return {Tr::tr("It does not have the interface that it declares.")};
}

Problems loadPluginObjects(const QStringList& folders, const char* iid, QStringList present,
                           const std::function<Status(const QString&, QObject&)>& start)
{
    Problems problems;
    QList<Candidate> waiting;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (!QLibrary::isLibrary(file.fileName()))
                continue;
            if (const Result<Candidate> candidate = inspect(file.absoluteFilePath(), iid))
                waiting << *candidate;
            else
                problems << candidate.problem();
        }
    }
    std::ranges::stable_sort(waiting, {}, &Candidate::order);

    const auto missing = [&](Candidate candidate) {
        candidate.required.removeIf([&](const QString& name) { return present.contains(name); });
        return candidate.required;
    };
    const auto isReady = [&](const Candidate& candidate) { return missing(candidate).isEmpty(); };
    for (auto next = std::ranges::find_if(waiting, isReady); next != waiting.end();
         next = std::ranges::find_if(waiting, isReady)) {
        const Candidate candidate = waiting.takeAt(next - waiting.begin());
        if (present.contains(candidate.name))
            problems << notLoaded(candidate.path, Tr::tr("Another plugin is called “%1”.").arg(candidate.name));
        else if (const Status started = load(candidate, start))
            present << candidate.name;
        else
            problems << notLoaded(candidate.path, started.problem().cause);
    }
    for (const Candidate& candidate : waiting)
        problems << notLoaded(candidate.path, Tr::tr("It needs the plugin “%1”.").arg(missing(candidate).first()));
    return problems;
}

} // namespace ww
