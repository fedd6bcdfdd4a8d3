#include "document/FolderUpdate.h"

#include "core/Files.h"
#include "core/Platform.h"
#include "core/Tr.h"

#include <QBuffer>
#include <QDir>
#include <QDirIterator>
#include <QLockFile>

#include <filesystem>

namespace ww {
namespace {

constexpr auto stagingName = "/.waywright-saving";
constexpr auto committedName = "/.waywright-saved";
// Inside those two: the files to put in place, and an empty file for each that is to go.
constexpr auto putName = "/put";
constexpr auto removeName = "/remove";

Status pass(const FolderUpdate::Gate& gate, const QString& path)
{
    if (gate && !gate())
        return cannotWrite(path, Tr::tr("the write was interrupted"));
    return {};
}

Status renameOver(const QString& from, const QString& to, const FolderUpdate::Gate& gate)
{
    if (Status open = pass(gate, to); !open)
        return open;
    std::error_code error;
    QDir().mkpath(QFileInfo(to).path());
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    if (error)
        return cannotWrite(to, QString::fromStdString(error.message()));
    return {};
}

/// Problems name `finalPath`, which is the one that the user knows.
Status stageFile(QIODevice& source, const QString& path, const QString& finalPath, const FolderUpdate::Gate& gate)
{
    if (Status open = pass(gate, finalPath); !open)
        return open;
    const QFileInfo replaced(finalPath);
    if (replaced.exists() && (!replaced.isFile() || !replaced.isWritable()))
        return cannotWrite(finalPath, Tr::tr("it is read-only, or not a file"));
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!source.open(QIODevice::ReadOnly))
        return cannotWrite(finalPath, source.errorString());
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(finalPath, file.errorString());
    while (!source.atEnd()) {
        const QByteArray piece = source.read(1 << 20);
        if (piece.isEmpty() || file.write(piece) != piece.size())
            return cannotWrite(finalPath, piece.isEmpty() ? source.errorString() : file.errorString());
    }
    if (replaced.exists())
        file.setPermissions(replaced.permissions());
    if (!platform::syncFile(file))
        return cannotWrite(finalPath, file.errorString());
    return {};
}

QStringList namesUnder(const QString& folder)
{
    QStringList names;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        names << QDir(folder).relativeFilePath(files.nextFileInfo().absoluteFilePath());
    return names;
}

/// Moves a committed update into place. Doing so twice, or again after stopping half way, is harmless.
Status complete(const QString& folder, const FolderUpdate::Gate& gate)
{
    const QString committed = folder + committedName;
    if (!QFileInfo::exists(committed))
        return {};
    if (QFileInfo(committed).isSymLink() || QFileInfo(committed + putName).isSymLink())
        return cannotWrite(committed, Tr::tr("it is a link"));
    for (const QString& name : namesUnder(committed + putName)) {
        if (Status moved = renameOver(committed + putName + '/' + name, folder + '/' + name, gate); !moved)
            return moved;
    }
    for (const QString& name : namesUnder(committed + removeName)) {
        QFile file(folder + '/' + name);
        if (Status open = pass(gate, file.fileName()); !open)
            return open;
        if (file.exists() && !file.remove())
            return cannotWrite(file.fileName(), file.errorString());
    }
    platform::syncFolder(folder);
    QDir(committed).removeRecursively();
    return {};
}

} // namespace

void FolderUpdate::replaceTexts(const QMap<QString, QByteArray>& old, const QMap<QString, QByteArray>& wanted,
                                const QString& prefix)
{
    for (const auto& [name, bytes] : wanted.asKeyValueRange()) {
        if (!old.contains(name) || old[name] != bytes)
            write(prefix + name, bytes);
    }
    for (const QString& name : old.keys()) {
        if (!wanted.contains(name))
            remove(prefix + name);
    }
}

Status FolderUpdate::stage(const QString& staging, const Gate& gate) const
{
    const auto put = [&](QIODevice&& source, const char* part, const QString& name) {
        return stageFile(source, staging + part + '/' + name, m_folder + '/' + name, gate);
    };
    for (auto [name, bytes] : QMap(m_writes).asKeyValueRange()) {
        if (Status staged = put(QBuffer(&bytes), putName, name); !staged)
            return staged;
    }
    for (const auto& [name, source] : m_copies.asKeyValueRange()) {
        if (Status staged = put(QFile(source), putName, name); !staged)
            return staged;
    }
    for (const QString& name : m_removals) {
        if (Status staged = put(QBuffer(), removeName, name); !staged)
            return staged;
    }
    for (QDirIterator folders(staging, QDir::Dirs | QDir::NoDotDot, QDirIterator::Subdirectories); folders.hasNext();)
        platform::syncFolder(folders.next());
    return {};
}

Status FolderUpdate::apply(const Gate& gate) const
{
    if (m_writes.isEmpty() && m_copies.isEmpty() && m_removals.isEmpty()
        && !QFileInfo::exists(m_folder + committedName))
        return {};
    const bool isNew = !QFileInfo::exists(m_folder);
    if (!QDir().mkpath(m_folder))
        return cannotWrite(m_folder, Tr::tr("the folder cannot be made"));

    QLockFile lock(m_folder + "/.waywright-lock");
    if (!lock.tryLock(5000))
        return cannotWrite(m_folder, lock.error() == QLockFile::LockFailedError
                                         ? Tr::tr("another program is saving here")
                                         : Tr::tr("no file can be made in the folder"));
    const QString staging = m_folder + stagingName;
    if (!QFile::remove(staging))
        QDir(staging).removeRecursively();

    // What is to be copied may lie in an interrupted update, so it is staged before that one is moved.
    Status done = stage(staging, gate);
    if (done)
        done = complete(m_folder, gate);
    if (done && QFileInfo::exists(staging))
        done = renameOver(staging, m_folder + committedName, gate);
    if (!done) {
        QDir(staging).removeRecursively();
        lock.unlock();
        if (isNew)
            QDir().rmdir(m_folder);
        return done;
    }
    platform::syncFolder(m_folder);

    if (const Status moved = complete(m_folder, gate); !moved)
        return Problem{
            moved.problem().cause,
            Tr::tr(
                "The new version is kept whole, and is what Waywright opens. Close any program that holds this file, and save again to put it in place."),
            moved.problem().place};
    return {};
}

QMap<QString, QString> FolderUpdate::filesIn(const QString& folder, const QString& subfolder)
{
    QMap<QString, QString> files;
    const QString inside = QFileInfo(folder).canonicalFilePath() + '/';
    for (const QString& root : {folder, QString(folder + committedName + putName)}) {
        QStringList names = QDir(root).entryList(QDir::Files);
        for (const QString& name : namesUnder(root + '/' + subfolder))
            names << subfolder + '/' + name;
        for (const QString& name : names) {
            const QFileInfo file(root + '/' + name);
            if (file.canonicalFilePath().startsWith(inside))
                files.insert(name, file.absoluteFilePath());
        }
    }
    for (const QString& name : namesUnder(folder + committedName + removeName))
        files.remove(name);
    return files;
}

} // namespace ww
