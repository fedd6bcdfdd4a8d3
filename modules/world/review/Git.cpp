#include "world/review/Git.h"

#include "core/Files.h"
#include "document/ScenarioFolder.h"
#include "package/Zip.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace ww {
namespace {

/// Empty if git fails.
QString gitAnswer(const QString& folder, const QStringList& arguments)
{
    const Result<QByteArray> output = runGit(folder, arguments);
    return output ? QString::fromUtf8(*output).trimmed() : QString();
}

} // namespace

Result<QByteArray> runGit(const QString& folder, const QStringList& arguments)
{
    QProcess git;
    git.start("git", QStringList{"-C", folder} + arguments, QIODevice::ReadOnly);
    if (!git.waitForFinished(-1))
        return Problem{Tr::tr("Git could not be started."), Tr::tr("Install it, so that the command “git” works.")};
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return Problem{
            Tr::tr("Git says: %1").arg(QString::fromUtf8(git.readAllStandardError()).trimmed().section('\n', 0, 0)),
            {},
            {folder}};
    return git.readAllStandardOutput();
}

Result<Document> scenarioAt(const Schema& schema, const QString& folder, const QString& revision)
{
    const QString wanted = QFileInfo(ScenarioFolder(folder).path()).absoluteFilePath();
    QString present = wanted;
    while (!QFileInfo(present).isDir() && present != QFileInfo(present).path())
        present = QFileInfo(present).path();
    const QString shown = revision + ':' + folder;
    const Result<QByteArray> listing = runGit(present, {"ls-tree", "-r", "-z", "-l", "--full-tree", "--end-of-options",
                                                        revision + ":./" + QDir(present).relativeFilePath(wanted)});
    if (!listing)
        return Problem{listing.problem().cause, Tr::tr("Name a revision in which this folder is a scenario."), {shown}};

    const auto copy = std::make_shared<QTemporaryDir>();
    qint64 room = maxUnpackedBytes;
    for (const QByteArray& line : listing->split('\0')) {
        // The mode, the kind, the id and the size, and after a tab the name.
        const QStringList facts = QString::fromUtf8(line).section('\t', 0, 0).split(' ', Qt::SkipEmptyParts);
        const QString name = QString::fromUtf8(line).section('\t', 1);
        const bool belongs =
            name.startsWith("assets/") || (!name.contains('/') && name.endsWith(".toml", Qt::CaseInsensitive));
        if (facts.size() != 4 || !facts[0].startsWith("100") || !belongs || !staysInside(name))
            continue;
        if (room -= facts[3].toLongLong(); room < 0)
            return Problem{
                Tr::tr("The scenario is larger than the limit of %1 GB.").arg(maxUnpackedBytes >> 30), {}, {shown}};
        const Result<QByteArray> bytes = runGit(present, {"cat-file", "blob", facts[2]});
        QDir().mkpath(QFileInfo(copy->filePath(name)).path());
        if (const Status written = bytes ? writeFile(copy->filePath(name), *bytes) : bytes.problem(); !written)
            return written.problem();
    }
    return ScenarioFolder::loadCopy(schema, copy->path(), copy, shown);
}

QList<Commit> commitsOf(const QString& folder, int most)
{
    const QString log = gitAnswer(folder, {"log", "-n", QString::number(most), "--format=%h%x09%as%x09%s", "--", "."});
    QList<Commit> commits;
    for (const QString& line : log.split('\n', Qt::SkipEmptyParts))
        commits << Commit{line.section('\t', 0, 0), line.section('\t', 2), line.section('\t', 1, 1)};
    return commits;
}

QList<Commit> otherBranchesOf(const QString& folder, int most)
{
    const QString listing =
        gitAnswer(folder, {"for-each-ref", "--sort=-committerdate",
                           "--format=%(refname:short)%09%(committerdate:short)%09%(HEAD)%(symref)%09%(subject)",
                           "refs/heads", "refs/remotes"});
    QList<Commit> branches;
    for (const QString& line : listing.split('\n', Qt::SkipEmptyParts)) {
        if (line.section('\t', 2, 2).trimmed().isEmpty() && branches.size() < most)
            branches << Commit{line.section('\t', 0, 0), line.section('\t', 3), line.section('\t', 1, 1)};
    }
    return branches;
}

std::pair<QString, QString> mergingBranches(const QString& folder)
{
    const auto nameOf = [&](const QString& revision) {
        const QString id = gitAnswer(folder, {"rev-parse", "--quiet", "--verify", revision});
        return id.isEmpty() ? id : gitAnswer(folder, {"name-rev", "--name-only", "--always", id}).remove("remotes/");
    };
    for (const char* head : {"MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD"}) {
        if (const QString theirs = nameOf(head); !theirs.isEmpty()) {
            const QString branch = gitAnswer(folder, {"branch", "--show-current"});
            return {branch.isEmpty() ? nameOf("HEAD") : branch, theirs};
        }
    }
    return {};
}

QString gitFolderOf(const QString& folder)
{
    return gitAnswer(folder, {"rev-parse", "--absolute-git-dir"});
}

Result<QString> setUpGit(const QString& folder, const QString& program)
{
    const Result<QByteArray> top = runGit(folder, {"rev-parse", "--show-toplevel"});
    if (!top)
        return Problem{
            top.problem().cause, Tr::tr("Name a folder in a git repository, or make one with “git init”."), {folder}};
    const QString path = QString::fromUtf8(top->chopped(1)) + "/.gitattributes";
    Result<QByteArray> attributes = QFileInfo::exists(path) ? readFile(path, 16 << 20) : QByteArray();
    if (!attributes)
        return attributes.problem();
    const QByteArray before = *attributes;
    const QByteArray lineEnd = before.contains("\r\n") ? "\r\n" : "\n";
    for (const char* line :
         {"*.[tT][oO][mM][lL] merge=waywright diff=waywright", "*.waypack binary", "*.wayrec binary"}) {
        if (!attributes->contains(line))
            *attributes +=
                (attributes->isEmpty() || attributes->endsWith('\n') ? QByteArray() : lineEnd) + line + lineEnd;
    }
    if (const Status written = *attributes == before ? Status() : writeFile(path, *attributes); !written)
        return written.problem();

    // Git runs these through a POSIX shell, on Windows too.
    const QString quotedProgram = '\'' + QString(program).replace('\'', R"('\'')") + '\'';
    const QList<QStringList> settings{
        {"merge.waywright.name", "Waywright scenario merge"},
        {"merge.waywright.driver", QString(quotedProgram).replace('%', "%%") + " merge --name=%P %O %A %B"},
        {"diff.waywright.command", quotedProgram + " git-diff --"}};
    for (const QStringList& setting : settings) {
        if (const Result<QByteArray> set = runGit(folder, QStringList{"config", "--local"} + setting); !set)
            return set.problem();
    }
    return path;
}

} // namespace ww
