#include "world/debrief/Report.h"

#include "world/debrief/Pages.h"
#include "world/debrief/SpeedChart.h"
#include "world/debrief/TimeChart.h"

#include <QLocale>

namespace ww {
namespace {

/// "km 4.21, 120 m before Vik entry".
QString placeText(const Recording& recording, double distance)
{
    constexpr double furthest = 3000.0;
    const Event* nearest = nullptr;
    for (const Event& event : recording.events) {
        if (event.kind == Event::Kind::Landmark
            && std::abs(event.distance - distance) < (nearest ? std::abs(nearest->distance - distance) : furthest))
            nearest = &event;
    }
    QString along = Tr::tr("km %1").arg(QLocale().toString(distance / 1000.0, 'f', 2));
    if (!nearest)
        return along;
    const double past = distance - nearest->distance;
    if (std::abs(past) < 5.0)
        return Tr::tr("%1, at %2").arg(along, nearest->text);
    return (past > 0.0 ? Tr::tr("%1, %2 after %3") : Tr::tr("%1, %2 before %3"))
        .arg(along, displayText(std::abs(past), Unit::Metre, 0), nearest->text);
}

/// Whoever only watches a model is nowhere, so that column is left out.
QString placedHtml(const Recording& recording, Sheet sheet, qsizetype placeColumn)
{
    if (recording.vehicle == Document::scenarioId) {
        sheet.headings.removeAt(placeColumn);
        for (QStringList& row : sheet.rows)
            row.removeAt(placeColumn);
    }
    return sheet.rows.isEmpty() ? QString() : htmlOf(sheet);
}

QString standingHtml(const Recording& recording)
{
    const RunSummary& summary = recording.summary;
    QStringList sentences{summary.verdict.value_or(Verdict()).reason, summary.text()};
    if (!sentences[0].isEmpty() && sentences[0].back().isLetterOrNumber())
        sentences[0] += '.';
    if (summary.verdict)
        sentences << Tr::tr("The pass mark is %1 of 100.").arg(displayText(summary.verdict->passMark, Unit::None));
    QString html = htmlTag("p", (sentences + recording.remarks()).join(' ').trimmed());
    Sheet objectives{Tr::tr("Objectives"), {Tr::tr("Objective"), Tr::tr("Result")}};
    for (const Verdict::Objective& objective : summary.verdict.value_or(Verdict()).objectives)
        objectives.rows << QStringList{objective.isRequired ? objective.title
                                                            : Tr::tr("%1 (optional)").arg(objective.title),
                                       objective.isMet ? Tr::tr("Done") : Tr::tr("Not done")};
    for (const Sheet& sheet : QList{objectives, reactionSheet(summary)} + summary.results)
        html += sheet.rows.isEmpty() ? QString() : htmlOf(sheet);
    return html;
}

QString faultsHtml(const Recording& recording)
{
    Sheet faults{Tr::tr("Faults"),
                 {Tr::tr("No."), Tr::tr("Time"), Tr::tr("Place"), Tr::tr("Reason"), Tr::tr("Points")}};
    for (const Event& fault : recording.summary.faults)
        faults.rows << QStringList{QString::number(faults.rows.size() + 1), clockText(toSeconds(fault.tick)),
                                   placeText(recording, fault.distance), fault.text,
                                   fault.points > 0.0 ? u'−' + displayText(fault.points, Unit::None) : QString()};
    return placedHtml(recording, faults, 2);
}

} // namespace

Sheet reactionSheet(const RunSummary& summary)
{
    Sheet sheet{Tr::tr("Reaction times"), {Tr::tr("Time"), Tr::tr("Event"), Tr::tr("Reaction")}};
    for (const auto& [event, calledAt, taken] : summary.verdict.value_or(Verdict()).reactions)
        sheet.rows << QStringList{clockText(calledAt), event,
                                  taken ? displayText(*taken, Unit::Second, 2) : Tr::tr("No reaction")};
    return sheet;
}

QString resultHtml(const Recording& recording)
{
    return standingHtml(recording) + faultsHtml(recording);
}

QByteArray reportPage(const Recording& recording)
{
    const QString title = recording.exerciseTitle.isEmpty() ? recording.scenarioTitle : recording.exerciseTitle;
    QStringList facts{recording.setup.student, recording.scenarioTitle,
                      recording.isExam ? Tr::tr("Exam") : Tr::tr("Practice"),
                      recording.startedAt.toString("yyyy-MM-dd HH:mm"), Tr::tr("Seed %1").arg(recording.setup.seed)};
    facts.removeAll(QString());
    QString body = htmlTag("h1", title) + htmlTag("p", facts.join("  ·  "), "quiet")
                   + htmlTag("p", recording.summary.headline(), recording.summary.outcomeKey())
                   + standingHtml(recording);
    if (const QString chart = speedChart(recording); !chart.isEmpty())
        body += htmlTag("h2", Tr::tr("Speed")) + chart;
    for (const Chart& chart : recording.summary.charts)
        body += htmlTag("h2", chart.title) + timeChart(chart);
    body += faultsHtml(recording);

    Sheet comments{Tr::tr("Instructor’s comments"), {Tr::tr("Time"), Tr::tr("Comment")}};
    for (const Comment& comment : recording.comments)
        comments.rows << QStringList{clockText(toSeconds(comment.tick)), comment.text};
    body += comments.rows.isEmpty() ? htmlTag("h2", comments.title)
                                          + htmlTag("p", Tr::tr("None yet. They are added in the replay."), "quiet")
                                    : htmlOf(comments);

    Sheet log{Tr::tr("What else happened"), {Tr::tr("Time"), Tr::tr("Place"), Tr::tr("Event")}};
    for (const Event& event : recording.events) {
        if (event.rule.isEmpty() && event.kind != Event::Kind::Landmark)
            log.rows << QStringList{clockText(toSeconds(event.tick)), placeText(recording, event.distance),
                                    event.points > 0.0
                                        ? Tr::tr("%1 (−%2)").arg(event.text, displayText(event.points, Unit::None))
                                        : event.text};
    }
    return htmlPage(recording.setup.student.isEmpty() ? title : Tr::tr("%1 – %2").arg(recording.setup.student, title),
                    body + placedHtml(recording, log, 1));
}

QByteArray traceCsv(const Recording& recording)
{
    ValueTable table(recording.trace.names);
    recording.trace.forEachSample([&table](Tick tick, std::span<const double> values) { table.add(tick, values); });
    return table.csv();
}

} // namespace ww
