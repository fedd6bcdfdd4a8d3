#include "cli/Call.h"
#include "cli/Json.h"
#include "document/Checks.h"
#include "document/CoreTypes.h"
#include "document/ScenarioFolder.h"
#include "terrain/planets/Recipe.h"
#include "world/Edits.h"
#include "world/Imports.h"
#include "world/Scenarios.h"
#include "world/review/Changes.h"

namespace ww::cli {
namespace {

struct Answer {
    QJsonObject json;
    QStringList lines;
};

Problem packageIsReadOnly(const QString& path)
{
    return {Tr::tr("A package cannot be changed."),
            Tr::tr("Change the scenario that it was made from, and export it again."),
            {path}};
}

Result<Document> loadToChange(ScenarioFolder& folder, const Call& call)
{
    return isPackage(folder.path()) ? packageIsReadOnly(folder.path()) : folder.load(call.registry.schema());
}

using Edit = std::function<Result<Answer>(Document&)>;

/// Saves the changed document, unless anything fails.
ExitStatus changeAndSave(const Call& call, ScenarioFolder& folder, Result<Document> document, const Edit& change)
{
    if (!document)
        return call.fail(document.problem());
    const Result<Answer> answer = change(*document);
    if (!answer)
        return call.fail(answer.problem());
    const Status saved = folder.save(*document);
    return saved ? call.answer(answer->json, answer->lines) : call.fail(saved.problem());
}

ExitStatus edit(const Call& call, const Edit& change)
{
    ScenarioFolder folder(call.scenario());
    return changeAndSave(call, folder, loadToChange(folder, call), change);
}

ExitStatus makeNew(const Call& call)
{
    ScenarioFolder folder(call.value("DIR"));
    if (!folder.isVacant())
        return call.fail(
            {Tr::tr("Something is already here."), Tr::tr("Name a new or empty folder."), {folder.path()}});
    return changeAndSave(
        call, folder, call.has("--from") ? openExample(call.registry.schema(), call.value("--from")) : newScenario(),
        [&](Document& document) {
            const QList<Choice> kinds = planetKinds();
            if (const auto kind = std::ranges::find(kinds, call.value("--planet"), &Choice::key); kind != kinds.end())
                usePlanet(document, Recipe::of(PlanetKind(kind - kinds.begin()), 0));
            return Answer{{{"path", folder.path()}}};
        });
}

ExitStatus format(const Call& call)
{
    ScenarioFolder folder(call.scenario());
    const Result<Document> document = loadToChange(folder, call);
    if (!document)
        return call.fail(document.problem());
    const QStringList files = folder.filesToWrite(*document, Spelling::Canonical);
    const QJsonObject json{{"files", QJsonArray::fromStringList(files)}};
    QStringList lines;
    for (const QString& file : files)
        lines << (call.has("--check") ? Tr::tr("%1 is not in canonical form.") : Tr::tr("%1 was rewritten."))
                     .arg(folder.path() + '/' + file);
    if (call.has("--check") || files.isEmpty())
        return call.answer(json, lines, files.isEmpty() ? ExitDone : ExitProblem);
    const Status saved = folder.save(*document, Spelling::Canonical);
    return saved ? call.answer(json, lines) : call.fail(saved.problem());
}

ExitStatus add(const Call& call)
{
    return edit(call, [&](Document& document) -> Result<Answer> {
        const Result<const ObjectType*> type = call.registry.schema().require(call.value("TYPE"));
        if (!type)
            return type.problem();
        const Result<QString> id = addObject(document, **type, call.values("KEY=VALUE"));
        if (!id)
            return id.problem();
        return Answer{{{"id", *id}}, {*id}};
    });
}

ExitStatus set(const Call& call)
{
    return edit(call, [&](Document& document) -> Result<Answer> {
        if (const Status assigned = assign(document, call.value("ID"), call.values("KEY=VALUE")); !assigned)
            return assigned.problem();
        return Answer{toJson(document.find(call.value("ID")))};
    });
}

ExitStatus removeObject(const Call& call)
{
    return edit(call, [&](Document& document) -> Result<Answer> {
        const QString id = call.value("ID");
        if (!document.find(id))
            return noSuchObject(document, id);
        if (id == Document::scenarioId)
            return Problem{Tr::tr("The scenario’s own settings cannot be removed."), Tr::tr("Change them with “set”.")};
        if (const QString consequences = consequencesOfRemoving(document, {id}); !consequences.isEmpty())
            printMessage(asWarning({consequences}).toString());
        QStringList ids;
        for (const Object& removed : document.remove({id}))
            ids << removed.id();
        return Answer{{{"removed", QJsonArray::fromStringList(ids)}}, ids};
    });
}

Problem namingOption(Problem problem)
{
    if (!problem.option.isEmpty())
        problem.mend += ' ' + Tr::tr("The option is --%1.").arg(problem.option);
    return problem;
}

QList<Parameter> importParameters(const Registry& registry)
{
    using enum Parameter::Count;
    QList<Parameter> parameters{
        {"FILE", Tr::tr("Files are recognised by their content. Elevation tiles are joined"), OneOrMore},
        {"--into", Tr::tr("The scenario’s folder. It is made if it is missing"), Required}};
    for (const ImportOption& option : registry.importOptions()) {
        Parameter& parameter = parameters.emplace_back(Parameter{"--" + option.key, option.help});
        for (const Choice& choice : option.choices)
            parameter.choices << choice.key;
    }
    return parameters;
}

ExitStatus importInto(const Call& call)
{
    QMap<QString, QString> options;
    for (const ImportOption& option : call.registry.importOptions()) {
        if (call.has("--" + option.key))
            options.insert(option.key, call.value("--" + option.key));
    }
    ScenarioFolder folder(call.value("--into"));
    return changeAndSave(call, folder, folder.isVacant() ? newScenario() : loadToChange(folder, call),
                         [&](Document& document) -> Result<Answer> {
                             const Result<Imported> imported =
                                 importFiles(call.registry, document, call.values("FILE"), options);
                             if (!imported)
                                 return namingOption(imported.problem());
                             QJsonArray created;
                             QStringList lines;
                             for (const QString& id : imported->document.changesSince(document).added) {
                                 const QString type = imported->document.find(id).type().key();
                                 created << QJsonObject{{"id", id}, {"type", type}};
                                 lines << type + ' ' + id;
                             }
                             QJsonArray warnings;
                             for (const Problem& warning : imported->warnings) {
                                 warnings << namingOption(warning).toString();
                                 printMessage(namingOption(warning).toString());
                             }
                             document = imported->document;
                             return Answer{{{"created", created}, {"warnings", warnings}}, lines};
                         });
}

} // namespace

QList<Command> editingCommands(const Registry& registry)
{
    using enum Parameter::Count;
    const Parameter id{"ID", Tr::tr("An object’s id, as “list” shows it"), Required};
    const QString assignmentHelp = Tr::tr("A property and its value. “schema” lists the keys");
    QStringList planetKeys;
    for (const Choice& kind : planetKinds())
        planetKeys << kind.key;
    return {
        {"new",
         Tr::tr("Make a scenario"),
         {{"DIR", Tr::tr("A new or empty folder"), Required},
          {"--from", Tr::tr("Start from this example")},
          {"--planet", Tr::tr("Make its world a planet of this kind"), Optional, planetKeys}},
         makeNew},
        {"format",
         Tr::tr("Rewrite a scenario’s files in canonical form"),
         {scenarioParameter(), {"--check", Tr::tr("Change nothing; status 1 if a file is not in that form"), Flag}},
         format},
        {"add",
         Tr::tr("Add an object, and print its id"),
         {scenarioParameter(),
          {"TYPE", Tr::tr("A type, as “schema” shows it"), Required},
          {"KEY=VALUE", assignmentHelp, Any}},
         add},
        {"set",
         Tr::tr("Change an object’s properties"),
         {scenarioParameter(), id, {"KEY=VALUE", assignmentHelp, OneOrMore}},
         set},
        {"remove", Tr::tr("Remove an object, and what stands on it"), {scenarioParameter(), id}, removeObject},
        {"import", Tr::tr("Import files into a scenario"), importParameters(registry), importInto},
    };
}

} // namespace ww::cli
