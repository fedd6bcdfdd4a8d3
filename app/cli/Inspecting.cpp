#include "cli/Call.h"
#include "cli/Json.h"
#include "cli/Reference.h"
#include "document/Checks.h"
#include "document/JsonSchema.h"
#include "document/ScenarioFolder.h"
#include "document/merge/Conflicts.h"
#include "document/text/ValueWriter.h"
#include "world/Scenarios.h"

#include <QDir>

namespace ww::cli {
namespace {

ExitStatus listExamples(const Call& call)
{
    QJsonArray json;
    QStringList lines;
    for (const Example& example : examples(call.registry.schema())) {
        json << QJsonObject{{"name", example.name}, {"title", example.title}, {"description", example.description}};
        lines << example.name.leftJustified(20) + ' ' + example.title;
    }
    return call.answer(json, lines);
}

/// Reading stops at the `first` problem, but whoever merges wants to hear of every conflict.
Problems whyUnreadable(const QString& path, const Problem& first)
{
    const ScenarioFolder folder(path);
    const Result<TextFiles> files = folder.readTextFiles();
    Problems problems = files && !first.isTooNew ? unresolvedConflicts(*files) : Problems();
    for (Problem& problem : problems)
        problem.place.file = QDir::cleanPath(folder.path() + '/' + problem.place.file);
    if (std::ranges::count(problems, first.location(), &Problem::location) == 0)
        problems.prepend(first);
    return problems;
}

ExitStatus check(const Call& call)
{
    const Result<Document> document = openScenario(call.registry, call.scenario());
    const Problems problems = document ? problemsAt(World(call.registry, *document), call.scenario())
                                       : whyUnreadable(call.scenario(), document.problem());
    QStringList lines;
    for (const Problem& problem : problems)
        lines << problem.toString();
    if (problems.isEmpty() && !call.has("--json"))
        printMessage(Tr::tr("No problems."));
    return call.answer(toJsonArray(problems), lines, hasErrors(problems) ? ExitProblem : ExitDone);
}

ExitStatus describeSchema(const Call& call)
{
    if (call.has("--json-schema")) {
        const QJsonObject json = jsonSchemaOf(call.registry.schema());
        return call.answer(json, {QJsonDocument(json).toJson().trimmed()});
    }
    const Schema& schema = call.registry.schema();
    return call.answer(toJsonArray(schema.types()),
                       call.has("--markdown") ? referencePage(schema) : schemaLines(schema));
}

ExitStatus list(const Call& call)
{
    const Result<Document> document = openScenario(call.registry, call.scenario());
    if (!document)
        return call.fail(document.problem());
    for (const Problem& problem : checkDeclarations(*document))
        printMessage(problem.toString());
    Objects objects = document->all();
    if (call.has("--type")) {
        const Result<const ObjectType*> type = call.registry.schema().require(call.value("--type"));
        if (!type)
            return call.fail(type.problem());
        objects = document->ofType(**type);
    }
    std::ranges::stable_sort(objects, {}, [](const Object& object) { return object.type().key(); });
    QStringList lines;
    for (const Object& object : std::as_const(objects))
        lines << QString("%1 %2 %3")
                     .arg(object.type().key().leftJustified(16), object.id().leftJustified(28),
                          object.title().simplified());
    return call.answer(toJsonArray(objects), lines);
}

} // namespace

QList<Command> inspectingCommands()
{
    return {
        {"examples", Tr::tr("List the bundled examples"), {}, listExamples},
        {"check",
         Tr::tr("Print a scenario’s problems; status 1 if any is an error"),
         {scenarioOrPackageParameter()},
         check},
        {"schema",
         Tr::tr("List every type and property"),
         {{"--json-schema", Tr::tr("As a JSON Schema, for text editors"), Parameter::Count::Flag},
          {"--markdown", Tr::tr("As the manual’s reference page"), Parameter::Count::Flag}},
         describeSchema},
        {"list",
         Tr::tr("List a scenario’s objects"),
         {scenarioOrPackageParameter(), {"--type", Tr::tr("Only those of this type")}},
         list},
    };
}

} // namespace ww::cli
