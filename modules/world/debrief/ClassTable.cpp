#include "world/debrief/ClassTable.h"

#include "world/debrief/Pages.h"
#include "world/runs/RecordingFile.h"

#include <QDirIterator>

namespace ww {
namespace {

auto lessonOf(const ClassTable::Attempt& attempt)
{
    const Recording& recording = attempt.recording;
    return std::tuple(recording.setup.student.normalized(QString::NormalizationForm_C).simplified().toCaseFolded(),
                      recording.scenarioTitle, recording.setup.exercise);
}

auto runOf(const ClassTable::Attempt& attempt)
{
    return std::tuple(lessonOf(attempt), attempt.recording.startedAt, attempt.recording.setup.seed);
}

/// By the heading of each one's column. An event that comes again gets another.
QList<std::pair<QString, QString>> reactionCells(const RunSummary& summary)
{
    QList<std::pair<QString, QString>> cells;
    QHash<QString, int> seen;
    for (const auto& [event, calledAt, taken] : summary.verdict.value_or(Verdict()).reactions) {
        const int number = ++seen[event];
        cells.emplace_back(Tr::tr("Reaction to %1 (s)")
                               .arg(number > 1 ? Tr::tr("%1, no. %2").arg(event, QString::number(number)) : event),
                           taken ? exactText(roundTo(*taken, 0.01)) : Tr::tr("No reaction"));
    }
    return cells;
}

} // namespace

Result<ClassTable> ClassTable::of(const QString& folder, const Progress& progress)
{
    if (!QFileInfo(folder).isDir())
        return Problem{
            Tr::tr("This is not a folder."), Tr::tr("Name the folder that holds the students’ recordings."), {folder}};
    QStringList paths;
    for (QDirIterator files(folder, {QString("*.") + recordingSuffix}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && !progress.isCancelled();)
        paths << files.next();
    paths.sort();

    ClassTable table;
    for (qsizetype i = 0; i < paths.size() && !progress.isCancelled(); ++i) {
        if (Result<Recording> recording = readRecording(paths[i])) {
            recording->trace = {};
            recording->commands.removeIf([](const Command& each) { return each.control != Director::leadInControl; });
            recording->events = {};
            recording->hashes = {};
            table.attempts << Attempt{paths[i], 1, *recording};
        } else {
            table.unreadable << asWarning(recording.problem());
        }
        progress.report(double(i + 1) / double(paths.size()));
    }
    // Of two copies, the one that got further or has more comments stays.
    std::ranges::stable_sort(table.attempts, {}, [](const Attempt& each) {
        return std::tuple(runOf(each), -each.recording.end, -each.recording.comments.size());
    });
    table.attempts.erase(std::ranges::unique(table.attempts, {}, runOf).begin(), table.attempts.end());
    for (qsizetype i = 1; i < table.attempts.size(); ++i) {
        if (lessonOf(table.attempts[i]) == lessonOf(table.attempts[i - 1]))
            table.attempts[i].number = table.attempts[i - 1].number + 1;
    }
    return table;
}

Sheet ClassTable::sheet() const
{
    Sheet all{{},
              {Tr::tr("Student"), Tr::tr("Scenario"), Tr::tr("Exercise"), Tr::tr("Attempt"), Tr::tr("Started"),
               Tr::tr("Result"), Tr::tr("Score"), Tr::tr("Faults"), Tr::tr("Seconds"), Tr::tr("Remarks")}};
    for (const auto& [path, number, recording] : attempts) {
        const RunSummary& summary = recording.summary;
        QStringList remarks =
            QStringList{recording.isExam ? Tr::tr("Exam.") : QString(), summary.verdict.value_or(Verdict()).reason}
            + recording.remarks();
        for (const Comment& comment : recording.comments)
            remarks << Tr::tr("Comment: %1").arg(comment.text);
        remarks.removeAll(QString());
        all.rows << QStringList{
            recording.setup.student,
            recording.scenarioTitle,
            recording.exerciseTitle,
            QString::number(number),
            recording.startedAt.toString("yyyy-MM-dd HH:mm"),
            summary.outcomeLabel(),
            summary.verdict && summary.grade() != Grade::Unfinished ? exactText(summary.verdict->score) : QString(),
            QString::number(summary.faults.size()),
            exactText(std::floor(summary.time)),
            remarks.join(' ')};
        for (const auto& [heading, cell] : reactionCells(summary)) {
            if (!all.headings.contains(heading))
                all.headings << heading;
            all.rows.last().resize(all.headings.size());
            all.rows.last()[all.headings.indexOf(heading)] = cell;
        }
    }
    for (QStringList& row : all.rows)
        row.resize(all.headings.size());
    return all;
}

QByteArray ClassTable::page() const
{
    QStringList leftOut;
    for (const Problem& problem : unreadable)
        leftOut << Tr::tr("%1 is left out. %2").arg(QFileInfo(problem.place.file).fileName(), problem.cause);
    return htmlPage(Tr::tr("Class results"),
                    htmlTag("h1", Tr::tr("Class results")) + htmlOf(sheet()) + htmlList(leftOut));
}

} // namespace ww
