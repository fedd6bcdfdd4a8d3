#include "cli/Call.h"
#include "core/Files.h"
#include "core/Platform.h"
#include "document/ScenarioFolder.h"
#include "document/merge/Conflicts.h"
#include "document/merge/Merge.h"
#include "world/Scenarios.h"
#include "world/review/ChangeReport.h"
#include "world/review/Git.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace ww::cli {
namespace {

/// A folder, a package, `REVISION:FOLDER`, or a revision of the `other` one's folder, or else of the present folder.
Result<Document> versionCalled(const Call& call, const QString& name, const QString& other)
{
    if (QFileInfo::exists(name))
        return openScenario(call.registry, name);
    const QString otherFolder = QFileInfo(other).isDir() ? other : other.section(':', 1);
    const QString folder = name.contains(':') ? name.section(':', 1) : otherFolder;
    Result<Document> document =
        scenarioAt(call.registry.schema(), folder.isEmpty() ? "." : folder, name.section(':', 0, 0));
    if (document || name.contains(':') || document.problem().place.line > 0)
        return document;
    return Problem{Tr::tr("This is neither a scenario nor a git revision of one. %1").arg(document.problem().cause),
                   Tr::tr("Give a folder, a package, or REVISION:FOLDER."),
                   {name}};
}

QJsonValue spotJson(const std::optional<Vec2>& xy)
{
    return xy ? QJsonObject{{"x", xy->x}, {"y", xy->y}} : QJsonValue();
}

/// Without a display the places stay without pictures.
void drawPlaces(const Document& before, const Document& after, QList<ChangedPlace>& places)
{
    const QTemporaryDir folder;
    QJsonArray job;
    for (const ChangedPlace& place : std::as_const(places)) {
        QJsonArray ids;
        QJsonArray spots;
        for (const Change& change : place.changes) {
            ids << change.id;
            if (const QJsonArray pair{spotJson(change.before), spotJson(change.after)};
                !change.isEverywhere && !spots.contains(pair))
                spots.append(pair);
        }
        job << QJsonObject{
            {"x", place.centre.x}, {"y", place.centre.y}, {"radius", place.radius}, {"ids", ids}, {"spots", spots}};
    }
    if (places.isEmpty() || !ScenarioFolder(folder.filePath("before")).save(before)
        || !ScenarioFolder(folder.filePath("after")).save(after)
        || !writeFile(folder.filePath("places.json"), QJsonDocument(job).toJson()))
        return;
    QProcess renderer;
    renderer.start(platform::helperProgram("waywright-render"), {folder.path()});
    if (!renderer.waitForFinished(-1) || renderer.exitStatus() != QProcess::NormalExit
        || renderer.exitCode() != ExitDone) {
        printMessage(asWarning({Tr::tr("The report has no pictures."),
                                QString::fromUtf8(renderer.readAllStandardError()).trimmed().section("error: ", -1)})
                         .toString());
        return;
    }
    for (int number = 0; ChangedPlace & place : places) {
        for (const auto& [picture, side] : {std::pair(&place.before, "before"), {&place.after, "after"}}) {
            if (const Result<QByteArray> bytes =
                    readFile(folder.filePath(QString("%1-%2.jpg").arg(side).arg(number)), 16 << 20))
                *picture = *bytes;
        }
        ++number;
    }
}

ExitStatus diff(const Call& call)
{
    const QString from = call.value("A");
    const QString to = call.value("B", ".");
    const Result<Document> before = versionCalled(call, from, to);
    const Result<Document> after = before ? versionCalled(call, to, from) : before;
    if (!after)
        return call.fail(after.problem());
    const QList<Change> changes = changesBetween(*before, *after);
    const Status written = call.write({{"--report", [&] {
                                            QList<Change> rest;
                                            QList<ChangedPlace> places = changedPlaces(*after, changes, rest);
                                            drawPlaces(*before, *after, places);
                                            return changeReport(from, to, places, rest);
                                        }}});
    if (!written)
        return call.fail(written.problem());
    QJsonArray json;
    QStringList lines;
    for (const Change& change : changes) {
        json << QJsonObject{{"change", change.kindKey()},
                            {"id", change.id.isEmpty() ? QJsonValue() : change.id},
                            {"key", change.key.isEmpty() ? QJsonValue() : change.key},
                            {"text", change.text}};
        lines << change.text;
    }
    if (changes.isEmpty() && !call.has("--json"))
        printMessage(Tr::tr("Nothing has changed."));
    return call.answer(json, lines);
}

/// Git gives one file's name, and each of its two versions with an id and a mode. The rest of the scenario is as it is
/// now.
ExitStatus diffForGit(const Call& call)
{
    const QStringList given = call.values("ARGUMENT");
    if (given.size() < 7)
        return call.answer({}, {Tr::tr("%1 is not merged yet.").arg(given.first())});
    const QFileInfo file(given[0]);
    const Result<TextFiles> around = ScenarioFolder(file.path()).readTextFiles();
    const auto versionWith = [&](const QString& path) -> Result<Document> {
        const Result<QByteArray> bytes = path == "/dev/null" ? QByteArray() : readFile(path, maxTextFileBytes);
        if (!around || !bytes)
            return Problem();
        TextFiles files = *around;
        files[file.fileName()] = *bytes;
        return readDocument(call.registry.schema(), files);
    };
    const Result<Document> before = versionWith(given[1]);
    const Result<Document> after = versionWith(given[4]);
    QStringList lines{given.size() > 7 ? Tr::tr("%1, now %2:").arg(given[0], given[7]) : given[0] + ':'};
    for (const Change& change : before&& after ? changesBetween(*before, *after) : QList<Change>())
        lines << "  " + change.text;
    if (lines.size() > 1)
        return call.answer({}, lines);
    // It is no scenario's file, or only its spelling differs, so git's own lines say more.
    printLine(lines.first());
    QProcess::execute("git", {"--no-pager", "diff", "--no-index", "--no-ext-diff", "--", given[1], given[4]});
    return ExitDone;
}

ExitStatus answerMerge(const Call& call, const TextFiles& merged)
{
    const Result<Conflicts> conflicts = Conflicts::in(merged);
    if (!conflicts)
        return call.fail(conflicts.problem());
    QJsonArray json;
    for (const Conflicts::Conflict& conflict : conflicts->all()) {
        json << QJsonObject{
            {"file", conflict.file}, {"line", conflict.line}, {"ours", conflict.ours}, {"theirs", conflict.theirs}};
        printMessage(Problem{Tr::tr("Both sides have changed this."),
                             Tr::tr("Open the scenario in the studio to choose, or keep one side in a text editor."),
                             {conflict.file, conflict.line, 1}}
                         .toString());
    }
    return call.answer(QJsonObject{{"conflicts", json}}, {}, json.isEmpty() ? ExitDone : ExitProblem);
}

ExitStatus mergeFolders(const Call& call)
{
    const std::array folders{ScenarioFolder(call.value("BASE")), ScenarioFolder(call.value("OURS")),
                             ScenarioFolder(call.value("THEIRS"))};
    QList<TextFiles> texts;
    QList<QMap<QString, QString>> assets;
    for (const ScenarioFolder& folder : folders) {
        const Result<TextFiles> files = folder.readTextFiles();
        if (!files || files->isEmpty())
            return call.fail(files ? Problem{Tr::tr("There is no scenario here."),
                                             Tr::tr("Give three scenarios’ folders, or three files."),
                                             {folder.path()}}
                                   : files.problem());
        texts << *files;
        assets << folder.assetPaths();
    }
    const Result<TextFiles> merged = mergeFiles(call.registry.schema(), texts[0], texts[1], texts[2]);
    if (!merged)
        return call.fail(merged.problem());
    FolderUpdate update(folders[1].path());
    update.replaceTexts(texts[1], *merged);
    for (const auto& [name, theirs] : assets[2].asKeyValueRange()) {
        const QString base = assets[0].value(name);
        const QString ours = assets[1].value(name);
        if (haveSameBytes(theirs, base) || haveSameBytes(theirs, ours))
            continue;
        if (!ours.isEmpty() && !haveSameBytes(ours, base))
            return call.fail({Tr::tr("Both sides have changed this file, and it cannot be merged."),
                              Tr::tr("Copy the one to keep over the other, and merge again."),
                              {ours}});
        update.copy(name, theirs);
    }
    const Status written = update.apply();
    return written ? answerMerge(call, *merged) : call.fail(written.problem());
}

ExitStatus merge(const Call& call)
{
    if (QFileInfo(call.value("OURS")).isDir())
        return mergeFolders(call);
    QByteArrayList versions;
    for (const char* key : {"BASE", "OURS", "THEIRS"}) {
        const Result<QByteArray> bytes = readFile(call.value(key), maxTextFileBytes);
        if (!bytes)
            return call.fail(bytes.problem());
        versions << *bytes;
    }
    const QString name = call.value("--name", call.value("OURS"));
    const Result<QByteArray> merged = mergeFile(call.registry.schema(), name, versions[0], versions[1], versions[2]);
    const Status written = merged ? writeFile(call.value("OURS"), *merged) : merged.problem();
    return written ? answerMerge(call, {{name, *merged}}) : call.fail(written.problem());
}

ExitStatus gitSetup(const Call& call)
{
    const Result<QString> attributes = setUpGit(call.value("DIR", "."), QCoreApplication::applicationFilePath());
    if (!attributes)
        return call.fail(attributes.problem());
    return call.answer(
        QJsonObject{{"path", *attributes}},
        {Tr::tr("Git now merges and compares scenarios by object here. Commit %1; every clone needs this command once.")
             .arg(*attributes)});
}

} // namespace

QList<Command> reviewingCommands()
{
    using enum Parameter::Count;
    return {{"diff",
             Tr::tr("Say what has changed between two versions of a scenario"),
             {{"A", Tr::tr("The older: a folder, a package, a git revision, or REVISION:FOLDER"), Required},
              {"B", Tr::tr("The newer, likewise; the present folder by default")},
              {"--report", Tr::tr("Write an HTML page, with pictures of each changed place")}},
             diff},
            {"merge",
             Tr::tr("Merge three files or three scenarios by object and property; status 1 if conflicts are left"),
             {{"BASE", Tr::tr("What both started from"), Required},
              {"OURS", Tr::tr("One side. It gets the result"), Required},
              {"THEIRS", Tr::tr("The other side"), Required},
              {"--name", Tr::tr("What to call the file in messages")}},
             merge},
            {"git-setup",
             Tr::tr("Make a git repository merge and compare scenarios by object"),
             {{"DIR", Tr::tr("A folder in it; the present one by default")}},
             gitSetup},
            {"git-diff",
             Tr::tr("What “git diff” calls, once git-setup has been run"),
             {{"ARGUMENT", Tr::tr("As git gives them"), OneOrMore}},
             diffForGit}};
}

} // namespace ww::cli
