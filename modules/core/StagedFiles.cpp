#include "core/StagedFiles.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QDirIterator>

namespace ww {
namespace {

/// A file can only be renamed within its own file system.
QString draftPatternFor(const QDir& folder)
{
    return (folder.exists() ? folder.absolutePath() : QFileInfo(folder.absolutePath()).path()) + "/.export-XXXXXX";
}

/// Changes to a disk that are taken back, the last first, unless they are kept.
class Rollback
{
public:
    Rollback() = default;
    Q_DISABLE_COPY_MOVE(Rollback)
    ~Rollback()
    {
        while (!m_undoings.isEmpty())
            m_undoings.takeLast()();
    }

    bool makeFolder(const QString& path)
    {
        if (QFileInfo(path).isDir())
            return true;
        if (QFileInfo(path).isRoot() || !makeFolder(QFileInfo(path).path()) || !QDir().mkdir(path))
            return false;
        m_undoings << [path] { QDir().rmdir(path); };
        return true;
    }

    bool move(const QString& from, const QString& to)
    {
        if (!QDir().rename(from, to))
            return false;
        m_undoings << [from, to] { QDir().rename(to, from); };
        return true;
    }

    void keep() { m_undoings.clear(); }

private:
    QList<std::function<void()>> m_undoings;
};

} // namespace

StagedFiles::StagedFiles(const QString& folder)
    : m_folder(QDir::cleanPath(QDir(folder).absolutePath()))
    , m_draft(draftPatternFor(m_folder))
    , m_new(m_draft.isValid() ? m_draft.filePath("new") : QString())
{}

Status StagedFiles::check() const
{
    return m_draft.isValid() ? Status() : cannotWrite(m_folder.path(), m_draft.errorString());
}

QString StagedFiles::pathFor(const QString& name) const
{
    const QString path = m_new.filePath(name);
    QDir().mkpath(QFileInfo(path).path());
    return path;
}

Status StagedFiles::write(const QString& name, const QByteArray& bytes) const
{
    return write(name, [&](QIODevice& file) { file.write(bytes); });
}

Status StagedFiles::write(const QString& name, const std::function<void(QIODevice&)>& fill) const
{
    // QFile forgets a failed write as soon as it tries the next.
    struct WatchedFile final : QFile {
        using QFile::QFile;
        qint64 writeData(const char* data, qint64 size) override
        {
            const qint64 written = QFile::writeData(data, size);
            if (written != size && failure.isEmpty())
                failure = errorString();
            return written;
        }
        QString failure;
    } file(pathFor(name));
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(m_folder.filePath(name), file.errorString());
    fill(file);
    if (!file.flush() || !file.failure.isEmpty())
        return cannotWrite(m_folder.filePath(name), file.failure.isEmpty() ? file.errorString() : file.failure);
    return {};
}

QStringList StagedFiles::names() const
{
    QStringList all;
    for (QDirIterator files(m_new.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        all << m_new.relativeFilePath(files.next());
    all.sort();
    return all;
}

qint64 StagedFiles::bytes() const
{
    qint64 sum = 0;
    for (const QString& name : names())
        sum += QFileInfo(m_new.filePath(name)).size();
    return sum;
}

QStringList StagedFiles::clashes() const
{
    QStringList taken = names();
    taken.removeIf([this](const QString& name) { return !m_folder.exists(name); });
    return taken;
}

Status StagedFiles::commit() const
{
    Rollback disk;
    int replaced = 0;
    for (const QString& name : names()) {
        const QFileInfo target(m_folder.filePath(name));
        if (target.isDir())
            return Problem{Tr::tr("A folder has this name."), Tr::tr("Give another name."), {target.filePath()}};
        if (!disk.makeFolder(target.path())
            || ((target.exists() || target.isSymLink())
                && !disk.move(target.filePath(), m_draft.filePath(QString::number(++replaced))))
            || !disk.move(m_new.filePath(name), target.filePath()))
            return cannotWrite(target.filePath(), Tr::tr("it could not be put in its place"));
    }
    disk.keep();
    return {};
}

} // namespace ww
