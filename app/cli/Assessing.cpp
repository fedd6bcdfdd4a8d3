#include "cli/Call.h"
#include "world/Scenarios.h"
#include "world/debrief/ClassTable.h"
#include "world/debrief/JUnit.h"
#include "world/debrief/Pages.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace ww::cli {
namespace {

TestSuite testScenario(const Registry& registry, const QString& path)
{
    TestSuite suite{QFileInfo(QDir(path).absolutePath()).fileName()};
    const Result<WorldPtr> world = openWorld(registry, path);
    if (!world) {
        suite.error = world.problem();
        printMessage(suite.error->toString());
        return suite;
    }
    suite.results = runTests(*world);
    suite.unreached = unreached((*world)->document(), suite.results);
    if (suite.results.isEmpty())
        printMessage(
            asWarning({Tr::tr("The scenario has no tests."), Tr::tr("Add one in the studio’s Tests panel."), {path}})
                .toString());
    return suite;
}

ExitStatus testScenarios(const Call& call)
{
    QList<TestSuite> suites;
    QJsonArray json;
    QStringList lines;
    int failed = 0;
    for (const QString& path : call.values("SCENARIO")) {
        const TestSuite& suite = suites.emplace_back(testScenario(call.registry, path));
        if (suite.error) {
            ++failed;
            json << QJsonObject{{"name", suite.name},
                                {"passed", false},
                                {"scenario", path},
                                {"failures", QJsonArray{suite.error->toString()}}};
        }
        for (const TestResult& result : suite.results) {
            failed += result.hasPassed() ? 0 : 1;
            json << QJsonObject{{"name", result.test.title()},
                                {"passed", result.hasPassed()},
                                {"id", result.test.id()},
                                {"scenario", path},
                                {"exercise", result.exercise},
                                {"failures", QJsonArray::fromStringList(result.failures)},
                                {"time_s", result.hasPassed() ? result.summary.time : toSeconds(result.moment)}};
            lines << (result.hasPassed() ? Tr::tr("pass  %1: %2: %3") : Tr::tr("FAIL  %1: %2: %3"))
                         .arg(suite.name, result.exercise, result.test.title());
            for (const QString& failure : result.failures)
                lines << "      " + failure;
        }
        for (const Object& cue : suite.unreached)
            lines << Tr::tr("      %1: no test reaches “%2”.").arg(suite.name, cue.title());
    }
    lines << Tr::tr("%1 of %n test(s) passed.", nullptr, static_cast<int>(json.size())).arg(json.size() - failed);
    const Status written = call.write({{"--junit", [&] { return junitXml(suites); }}});
    return written ? call.answer(json, lines, failed > 0 ? ExitProblem : ExitDone) : call.fail(written.problem());
}

ExitStatus tabulateClass(const Call& call)
{
    const Result<ClassTable> table = ClassTable::of(call.value("FOLDER"));
    const Status written = table ? call.write({{"--csv", [&] { return csvOf(table->sheet()); }},
                                               {"--report", [&] { return table->page(); }}})
                                 : table.problem();
    if (!written)
        return call.fail(written.problem());
    for (const Problem& problem : table->unreadable)
        printMessage(problem.toString());
    if (table->attempts.isEmpty())
        printMessage(asWarning({Tr::tr("There are no recordings here."),
                                Tr::tr("Their names end in .wayrec."),
                                {call.value("FOLDER")}})
                         .toString());
    QJsonArray json;
    QStringList lines;
    for (const auto& [path, number, recording] : table->attempts) {
        const RunSummary& summary = recording.summary;
        json << QJsonObject{{"student", recording.setup.student},
                            {"scenario", recording.scenarioTitle},
                            {"exercise", recording.exerciseTitle},
                            {"attempt", number},
                            {"outcome", summary.outcomeKey()},
                            {"score", summary.verdict ? summary.verdict->score : QJsonValue()},
                            {"faults", summary.faults.size()},
                            {"time_s", summary.time},
                            {"path", path}};
        lines << Tr::tr("%1, %2, attempt %3: %4")
                     .arg(recording.setup.student, recording.exerciseTitle, QString::number(number),
                          summary.headline());
    }
    return call.answer(json, lines);
}

} // namespace

QList<Command> assessingCommands()
{
    using enum Parameter::Count;
    return {{"test",
             Tr::tr("Run scenarios’ own tests"),
             {{"SCENARIO", Tr::tr("Scenario folders or packages"), OneOrMore},
              {"--junit", Tr::tr("Write the results to this JUnit XML file")}},
             testScenarios},
            {"class",
             Tr::tr("Make one table of a folder of recordings, by student and attempt"),
             {{"FOLDER", Tr::tr("It is searched with the folders under it"), Required},
              {"--csv", Tr::tr("Write the table to this CSV file")},
              {"--report", Tr::tr("Write the table to this HTML file")}},
             tabulateClass}};
}

} // namespace ww::cli
