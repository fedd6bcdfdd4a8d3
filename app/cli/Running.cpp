#include "cli/Call.h"
#include "cli/Json.h"
#include "core/Files.h"
#include "world/Edits.h"
#include "world/Runs.h"
#include "world/Scenarios.h"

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

ExitStatus run(const Call& call)
{
    const Result<WorldPtr> world = overriddenWorld(call);
    if (!world)
        return call.fail(world.problem());
    const std::unique_ptr<Simulation> simulation = (*world)->simulate(call.value("--seed", "0").toULongLong());
    if (const std::optional<int> seat = simulation->studentSeat())
        simulation->setDriver(*seat, driverStyles().value(call.value("--driver", "auto")));
    else if (!call.has("--for"))
        return call.fail({Tr::tr("The scenario has nothing to drive, so a run would never end."),
                          Tr::tr("Add a vehicle, or give --for."),
                          {call.scenario()}});

    ValueLog log;
    runFor(*simulation, call.has("--for") ? secondsOf(call, "--for") : longestRun, call.has("--csv") ? &log : nullptr);
    if (const Status written = call.has("--csv") ? writeFile(call.value("--csv"), log.csv()) : Status(); !written)
        return call.fail(written.problem());

    const RunSummary summary = RunSummary::of(*simulation);
    QJsonArray faults;
    QStringList lines;
    for (const Event& event : simulation->board().events())
        lines << displayText(toSeconds(event.tick), Unit::Second, 1).rightJustified(9) + "  " + event.text;
    for (const Event& fault : summary.faults)
        faults << QJsonObject{
            {"rule", fault.rule}, {"time_s", toSeconds(fault.tick)}, {"id", fault.objectId}, {"message", fault.text}};
    lines << summary.text();
    return call.answer(QJsonObject{{"outcome", summary.hasFailed ? "failed" : "ended"},
                                   {"time_s", summary.time},
                                   {"distance_m", summary.distance},
                                   {"score", QJsonValue::Null},
                                   {"faults", faults},
                                   {"state_hash", simulation->stateHash()}},
                       lines);
}

} // namespace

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

Command runCommand()
{
    using enum Parameter::Count;
    return {"run",
            Tr::tr("Run a scenario without a window, as fast as possible"),
            {scenarioOrPackageParameter(),
             {"--driver", Tr::tr("Who takes the student’s seat; “auto” by default"), Optional, driverStyles().keys()},
             secondsParameter("--for", Tr::tr("Stop after this many seconds, if it has not ended")),
             {.name = "--seed", .help = Tr::tr("The seed of whatever is random"), .check = checkSeed},
             {.name = "--set",
              .help = Tr::tr("ID.KEY=VALUE: change a property for this run only"),
              .count = Any,
              .check = checkOverride},
             {"--csv", Tr::tr("Write every value, once a second, to this file")}},
            run};
}

} // namespace ww::cli
