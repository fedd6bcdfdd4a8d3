#include "editor/files/Drafts.h"

#include "core/Files.h"
#include "document/FolderUpdate.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUuid>

namespace ww {
namespace {

constexpr auto aboutName = "about";

/// The files under one subfolder, by their names there.
QMap<QString, QString> draftFiles(const QString& folder, const QString& part)
{
    QMap<QString, QString> files;
    for (const auto& [name, path] : FolderUpdate::filesIn(folder, part).asKeyValueRange()) {
        if (name.startsWith(part + '/'))
            files.insert(name.mid(part.size() + 1), path);
    }
    return files;
}

Result<TextFiles> draftTexts(const QString& folder, const QString& part)
{
    TextFiles texts;
    for (const auto& [name, path] : draftFiles(folder, part).asKeyValueRange()) {
        const Result<QByteArray> bytes = readFile(path, maxTextBytes);
        if (!bytes)
            return bytes.problem();
        texts.insert(name, *bytes);
    }
    return texts;
}

} // namespace

Drafts::Drafts() : m_folder(root() + '/' + QUuid::createUuid().toString(QUuid::Id128)), m_lock(m_folder + ".lock")
{
    QDir().mkpath(root());
    m_lock.tryLock();
}

Drafts::~Drafts()
{
    m_worker.reset();
    QDir(m_folder).removeRecursively();
}

QString Drafts::root()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Waywright/unsaved";
}

QStringList Drafts::abandoned()
{
    QStringList folders;
    for (const QFileInfo& folder : QDir(root()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile lock(folder.filePath() + ".lock");
        // Only the death of its program frees it, and never its age.
        lock.setStaleLockTime(0);
        if (lock.tryLock() && FolderUpdate::filesIn(folder.filePath(), "edits").contains(aboutName))
            folders << folder.filePath();
    }
    return folders;
}

Result<Draft> Drafts::read(const QString& folder)
{
    const QString aboutPath = FolderUpdate::filesIn(folder, "edits").value(aboutName);
    const Result<QByteArray> about = readFile(aboutPath, 1 << 20);
    const Result<TextFiles> base = about ? draftTexts(folder, "base") : about.problem();
    const Result<TextFiles> edits = base ? draftTexts(folder, "edits") : base;
    if (!edits)
        return edits.problem();
    Draft draft{
        QString::fromUtf8(*about).section('\n', 1), QString::fromUtf8(*about).section('\n', 0, 0), *base, *edits, {},
        QFileInfo(aboutPath).lastModified()};
    const auto holder = std::make_shared<QTemporaryDir>();
    for (const auto& [name, path] : draftFiles(folder, "assets").asKeyValueRange()) {
        QFile file(path);
        if (!QDir().mkpath(QFileInfo(holder->filePath(name)).path()) || !file.copy(holder->filePath(name)))
            return cannotWrite(QDir::tempPath(), file.errorString());
        draft.assets.insert("assets/" + name, {holder->filePath(name), holder});
    }
    return draft;
}

void Drafts::keep(const Document& document, const QString& origin, const TextFiles& base,
                  const std::function<void(const Problem&)>& failed)
{
    m_worker->submit([document, origin, base, failed, folder = m_folder, superseded = m_superseded](const Job& job) {
        FolderUpdate update(folder);
        update.write(aboutName, (document.scenario().title() + '\n' + origin).toUtf8());
        for (const auto& [part, wanted] : {std::pair(QString("base"), base), {"edits", writeDocument(document)}}) {
            const Result<TextFiles> old = draftTexts(folder, part);
            update.replaceTexts(old ? *old : TextFiles(), wanted, part + '/');
        }
        const QMap<QString, QString> kept = draftFiles(folder, "assets");
        for (const auto& [name, asset] : document.usedAssets().asKeyValueRange()) {
            if (asset.holder && QFileInfo(kept.value(name.section('/', 1))).size() != QFileInfo(asset.path).size())
                update.copy(name, asset.path);
        }
        if (const Status written = update.apply(); !written)
            job.deliver([failed, written] { failed(written.problem()); });
        else if (!superseded.isEmpty())
            QDir(superseded).removeRecursively();
    });
}

void Drafts::clear()
{
    m_worker->submit([folders = QStringList{m_folder, std::exchange(m_superseded, {})}](const Job& /*job*/) {
        for (const QString& folder : folders) {
            // An empty path would mean the present folder.
            if (!folder.isEmpty())
                QDir(folder).removeRecursively();
        }
    });
}

} // namespace ww
