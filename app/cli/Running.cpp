#include "cli/Call.h"
#include "core/Files.h"
#include "world/Edits.h"
#include "world/Scenarios.h"
#include "world/debrief/Briefing.h"
#include "world/debrief/Pages.h"
#include "world/debrief/Report.h"
#include "world/runs/Replay.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace ww::cli {
namespace {

const QMap<QString, DriverStyle>& driverStyles()
{
    static const QMap<QString, DriverStyle> styles{{"auto", DriverStyle::Careful},
                                                   {"idle", DriverStyle::Idle},
                                                   {"speeding", DriverStyle::Speeding},
                                                   {"ignore-signals", DriverStyle::IgnoresSignals}};
    return styles;
}

Status checkSeed(const QString& text)
{
    bool isNumber = false;
    std::ignore = text.toULongLong(&isNumber);
    return isNumber ? Status() : Problem{Tr::tr("Use a whole number from 0 up.")};
}

Status checkOverride(const QString& text)
{
    return text.contains('=') && text.section('=', 0, 0).contains('.') ? Status()
                                                                       : Problem{Tr::tr("Write ID.KEY=VALUE.")};
}

Result<WorldPtr> overriddenWorld(const Call& call)
{
    Result<Document> document = openScenario(call.registry, call.scenario());
    if (!document)
        return document.problem();
    for (const QString& text : call.values("--set")) {
        const qsizetype dot = text.lastIndexOf('.', text.indexOf('='));
        if (const Status assigned = assign(*document, text.left(dot), {text.mid(dot + 1)}); !assigned)
            return assigned.problem();
    }
    return buildToRun(call.registry, *document, call.scenario());
}

ExitStatus answerWith(const Call& call, const RunSummary& summary, const QList<Event>& events, const QString& hash,
                      QJsonObject json = {})
{
    QStringList lines;
    for (const Event& event : events) {
        if (event.kind != Event::Kind::Landmark)
            lines << displayText(toSeconds(event.tick), Unit::Second, 1).rightJustified(9) + "  " + event.text;
    }
    lines << summary.text();
    if (summary.verdict)
        lines << (summary.headline() + ". " + summary.verdict->reason).trimmed();
    QJsonArray faults;
    for (const Event& fault : summary.faults)
        faults << QJsonObject{{"rule", fault.rule},    {"time_s", toSeconds(fault.tick)}, {"id", fault.objectId},
                              {"message", fault.text}, {"distance_m", fault.distance},    {"points", fault.points}};
    json["outcome"] = summary.outcomeKey();
    json["time_s"] = summary.time;
    json["distance_m"] = summary.distance;
    json["score"] = summary.verdict ? summary.verdict->score : QJsonValue();
    json["faults"] = faults;
    json["state_hash"] = hash;
    return call.answer(json, lines);
}

/// The log gets a row each second, and the last state.
void runToEnd(Run& run, Tick last, ValueTable* log)
{
    for (Tick next = run.tick(); log && !run.isOver() && run.tick() < last; run.advanceTo(std::min(next, last))) {
        log->add(run.tick(), run.simulation().board().values());
        next += ticksPerSecond - next % ticksPerSecond;
    }
    run.advanceTo(last);
    if (log)
        log->add(run.tick(), run.simulation().board().values());
}

ExitStatus runScenario(const Call& call)
{
    const Result<WorldPtr> world = overriddenWorld(call);
    const Result<QString> exercise = world ? chosenExercise(call, (*world)->document()) : world.problem();
    if (!exercise)
        return call.fail(exercise.problem());
    // The recording grows elsewhere, so that a command that fails changes nothing.
    const QTemporaryDir scratch;
    Run run(*world, {*exercise, call.value("--seed", "0").toULongLong(), call.value("--student")});
    const std::optional<int> seat = run.simulation().studentSeat();
    if (!seat && !call.has("--for") && exercise->isEmpty())
        return call.fail({Tr::tr("The scenario has nothing to drive, so a run would never end."),
                          Tr::tr("Add a vehicle, or give --for."),
                          {call.scenario()}});
    if (call.has("--record") || call.has("--report"))
        run.record(call.registry, call.has("--record") ? scratch.filePath("run") : QString());
    if (const Status started = run.approach(); !started)
        return call.fail(started.problem());
    if (seat)
        run.simulation().setDriver(*seat, driverStyles().value(call.value("--driver", "auto")));

    ValueTable log(run.simulation().board().names());
    runToEnd(run, toTicks(call.has("--for") ? secondsOf(call, "--for") : longestRun),
             call.has("--csv") ? &log : nullptr);
    if (const std::optional<Event> halt = run.simulation().board().halting())
        return call.fail((*world)->document().find(halt->objectId).problem(halt->text, {}));
    const Status closed = run.close();
    const Result<QByteArray> recorded =
        !closed ? closed.problem() : (call.has("--record") ? readFile(run.path(), qint64(8) << 30) : QByteArray());
    const Status written = recorded
                               ? call.write({{"--csv", [&] { return run.simulation().logAsCsv().value_or(log.csv()); }},
                                             {"--record", [&] { return *recorded; }},
                                             {"--report", [&] { return reportPage(run.recording()); }}})
                               : recorded.problem();
    if (!written)
        return call.fail(written.problem());
    return answerWith(call, RunSummary::of(run.simulation()), run.simulation().board().events(),
                      run.simulation().stateHash());
}

ExitStatus replayRecording(const Call& call)
{
    const Result<std::unique_ptr<Replay>> opened = Replay::open(call.registry, call.value("RECORDING"));
    if (!opened)
        return call.fail(opened.problem());
    Replay& replay = **opened;
    const Recording& recording = replay.recording();
    if (const std::optional<Problem> difference = replay.difference())
        printMessage(difference->toString());
    if (!recording.isClosed)
        printMessage(asWarning({recording.remarks().last(),
                                Tr::tr("Its program was stopped, or the file is damaged there."),
                                {replay.path()}})
                         .toString());
    Status done = call.has("--comment") ? replay.comment(recording.end, call.value("--comment")) : Status();
    if (done)
        done =
            call.write({{"--report", [&] { return reportPage(recording); }}, {"--csv", [&] { return replay.csv(); }}});
    if (!done)
        return call.fail(done.problem());
    return answerWith(call, recording.summary, recording.events, replay.finalHash(),
                      {{"faithful", replay.isFaithful()},
                       {"recorded_hash", recording.hashes.last()},
                       {"student", recording.setup.student}});
}

ExitStatus writeBriefing(const Call& call)
{
    const Result<WorldPtr> world = openWorld(call.registry, call.scenario());
    const Result<QString> exercise = world ? chosenExercise(call, (*world)->document()) : world.problem();
    const Status written =
        exercise ? writeFile(call.value("--output"), Briefing::of(**world, *exercise).page()) : exercise.problem();
    return written ? call.answer(QJsonObject{{"path", call.value("--output")}}, {}) : call.fail(written.problem());
}

} // namespace

Result<QString> chosenExercise(const Call& call, const Document& document)
{
    if (!call.has("--exercise"))
        return idsOf(exercisesIn(document)).value(0);
    const Result<Object> exercise = findExercise(document, call.value("--exercise"));
    if (!exercise)
        return call.value("--exercise") == "none" ? Result<QString>(QString()) : exercise.problem();
    return exercise->id();
}

Parameter exerciseParameter()
{
    return {"--exercise", Tr::tr("An exercise’s id or name, or “none” for a free drive; the first by default")};
}

QList<Command> measuringCommands(const Registry& registry)
{
    QList<Command> commands;
    for (const Measure& measure : registry.measures()) {
        commands << Command{measure.name, measure.help, {scenarioOrPackageParameter()}, [measure](const Call& call) {
                                const Result<WorldPtr> world = openWorld(call.registry, call.scenario());
                                const Result<double> value = world ? (*world)->measure(measure.name) : world.problem();
                                return value ? call.answer(QJsonObject{{measure.jsonKey, *value}},
                                                           {displayText(*value, measure.unit, 1)})
                                             : call.fail(value.problem());
                            }};
    }
    return commands;
}

QList<Command> runningCommands()
{
    using enum Parameter::Count;
    const Parameter exercise = exerciseParameter();
    const Parameter csv{"--csv", Tr::tr("Write every value to this file, once a second or at each step of a model")};
    const Parameter report{"--report", Tr::tr("Write the report to this HTML file")};
    return {{"run",
             Tr::tr("Run a scenario without a window, as fast as possible"),
             {scenarioOrPackageParameter(),
              exercise,
              {"--driver", Tr::tr("Who takes the student’s seat; “auto” by default"), Optional, driverStyles().keys()},
              secondsParameter("--for", Tr::tr("Stop after this many seconds, if it has not ended")),
              {.name = "--seed", .help = Tr::tr("The seed of whatever is random"), .check = checkSeed},
              {.name = "--set",
               .help = Tr::tr("ID.KEY=VALUE: change a property for this run only"),
               .count = Any,
               .check = checkOverride},
              csv,
              {"--record", Tr::tr("Write a recording to this file")},
              report,
              {"--student", Tr::tr("The name in the recording and the report")}},
             runScenario},
            {"replay",
             Tr::tr("Simulate a recording again"),
             {{"RECORDING", Tr::tr("A .wayrec file"), Required},
              report,
              csv,
              {"--comment", Tr::tr("Keep this in the recording, as the instructor’s closing comment")}},
             replayRecording},
            {"briefing",
             Tr::tr("Write an exercise’s briefing, timetable and route sheet as a page to print"),
             {scenarioOrPackageParameter(), exercise, {"-o,--output", Tr::tr("The HTML file to write"), Required}},
             writeBriefing}};
}

} // namespace ww::cli
