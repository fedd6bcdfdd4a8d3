#include "document/ScenarioFolder.h"

#include "core/Files.h"
#include "core/Hash.h"

#include <QDateTime>
#include <QDir>

namespace ww {
namespace {

constexpr auto assetFolder = "assets";

bool isTextFile(const QString& name)
{
    return !name.contains('/') && name.endsWith(".toml", Qt::CaseInsensitive);
}

QStringList differences(const TextFiles& a, const TextFiles& b)
{
    QStringList names = a.keys() + b.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return a.contains(name) == b.contains(name) && a[name] == b[name]; });
    return names;
}

} // namespace

ScenarioFolder::ScenarioFolder(const QString& path) : m_path(QDir::cleanPath(path))
{
    if (const QFileInfo file(m_path); file.isFile() && isTextFile(file.fileName()))
        m_path = file.path();
}

bool ScenarioFolder::isVacant() const
{
    const QFileInfo folder(m_path);
    return !folder.exists()
           || (folder.isDir() && QDir(m_path).isEmpty() && FolderUpdate::filesIn(m_path, assetFolder).isEmpty());
}

Result<TextFiles> ScenarioFolder::readTextFiles() const
{
    TextFiles files;
    const QMap<QString, QString> paths = FolderUpdate::filesIn(m_path, assetFolder);
    for (const QFileInfo& link : QDir(m_path).entryInfoList({"*.toml"}, QDir::Files | QDir::System)) {
        if (link.isSymLink() && !paths.contains(link.fileName()))
            return Problem{Tr::tr("This is a link that leads out of the scenario’s folder."),
                           Tr::tr("Put the file itself here."),
                           {link.filePath()}};
    }
    qint64 room = maxTextBytes;
    for (const auto& [name, path] : paths.asKeyValueRange()) {
        if (!isTextFile(name))
            continue;
        if (room -= std::min(QFileInfo(path).size(), maxTextFileBytes); room < 0 || files.size() == maxTextFiles)
            return Problem{Tr::tr("The scenario is past the limit of %1 text files, or %2 MB of text.")
                               .arg(maxTextFiles)
                               .arg(maxTextBytes >> 20),
                           Tr::tr("Split it into several."),
                           {m_path}};
        const Result<QByteArray> bytes = readFile(path, maxTextFileBytes);
        if (!bytes)
            return bytes.problem();
        files.insert(name, *bytes);
    }
    return files;
}

Result<Document> ScenarioFolder::load(const Schema& schema)
{
    if (!QFileInfo(m_path).isDir())
        return Problem{Tr::tr("There is no scenario here."),
                       Tr::tr("Check the name: a scenario is a folder with a %1 in it.").arg(mainFileName),
                       {m_path}};
    const Result<TextFiles> files = readTextFiles();
    if (!files)
        return files.problem();
    Result<Document> document = documentOf(schema, *files);
    if (document)
        m_known = *files;
    return document;
}

Result<Document> ScenarioFolder::loadCopy(const Schema& schema, const QString& path,
                                          const std::shared_ptr<const void>& holder, const QString& shownPath)
{
    ScenarioFolder folder(path);
    Result<Document> document = folder.load(schema);
    if (!document) {
        Problem problem = document.problem();
        problem.place.file.replace(folder.path(), shownPath);
        return problem;
    }
    for (const auto& [name, file] : folder.assetPaths().asKeyValueRange())
        document->putAsset(name, {file, holder});
    return document;
}

QMap<QString, QString> ScenarioFolder::assetPaths() const
{
    QMap<QString, QString> paths = FolderUpdate::filesIn(m_path, assetFolder);
    paths.removeIf([](const auto& each) { return !each.key().contains('/'); });
    return paths;
}

QMap<QString, Asset> ScenarioFolder::assets() const
{
    QMap<QString, Asset> found;
    for (const auto& [name, path] : assetPaths().asKeyValueRange()) {
        const QFileInfo file(path);
        found.insert(name, {path, nullptr, hashOf(file.size(), file.lastModified().toMSecsSinceEpoch())});
    }
    return found;
}

Result<Document> ScenarioFolder::documentOf(const Schema& schema, const TextFiles& files) const
{
    Result<Document> document = readDocument(schema, files);
    if (!document) {
        Problem problem = document.problem();
        problem.place.file = QDir::cleanPath(m_path + '/' + problem.place.file);
        return problem;
    }
    for (const auto& [name, asset] : assets().asKeyValueRange())
        document->putAsset(name, asset);
    return document;
}

TextFiles ScenarioFolder::textsOf(const Document& document, Spelling spelling) const
{
    TextFiles files = writeDocument(document, spelling);
    for (const QString& name : m_known.keys()) {
        if (!files.keys().contains(name, Qt::CaseInsensitive))
            files.insert(name, {});
    }
    return files;
}

QStringList ScenarioFolder::filesToWrite(const Document& document, Spelling spelling) const
{
    return differences(m_known, textsOf(document, spelling));
}

bool ScenarioFolder::holds(const TextFiles& files) const
{
    const Result<TextFiles> present = readTextFiles();
    return present && *present == files;
}

QStringList ScenarioFolder::changedByOthers() const
{
    const Result<TextFiles> files = readTextFiles();
    return files ? differences(m_known, *files) : m_known.keys();
}

Status ScenarioFolder::save(const Document& document, Spelling spelling, const FolderUpdate::Gate& gate)
{
    const Result<TextFiles> onDisk = readTextFiles();
    if (!onDisk)
        return onDisk.problem();
    const TextFiles files = textsOf(document, spelling);

    for (const QString& name : differences(*onDisk, files)) {
        if (onDisk->contains(name) && onDisk->value(name) != m_known.value(name))
            return Problem{Tr::tr("Another program has changed this file meanwhile, so nothing was saved."),
                           Tr::tr("Try again."),
                           {m_path + '/' + name}};
    }
    FolderUpdate update(m_path);
    update.replaceTexts(*onDisk, files);
    // An asset without a holder came from a scenario's folder, and may belong to an object of a missing plugin.
    const QMap<QString, Asset> used = document.usedAssets();
    const QMap<QString, QString> present = FolderUpdate::filesIn(m_path, assetFolder);
    for (const auto& [name, asset] : document.assets().asKeyValueRange()) {
        if (!present.contains(name) && (used.contains(name) || (!asset.holder && QFileInfo::exists(asset.path))))
            update.copy(name, asset.path);
    }
    Status saved = update.apply(gate);
    if (saved)
        m_known = files;
    return saved;
}

} // namespace ww
