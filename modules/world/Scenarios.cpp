#include "world/Scenarios.h"

#include "document/ScenarioFolder.h"
#include "package/Package.h"
#include "sim/exercise/ExerciseTypes.h"
#include "terrain/Nodes.h"
#include "world/Landscapes.h"

#include <QDir>

namespace ww {
namespace {

constexpr auto exampleRoot = ":/examples/";

QStringList exampleNames()
{
    return QDir(exampleRoot).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

Object translated(Object object, std::initializer_list<Field<QString>> fields)
{
    for (const Field<QString>& field : fields) {
        const QString source = object.get(field);
        if (const QString text = QCoreApplication::translate("Examples", source.toUtf8().constData()); text != source)
            object.set(field, text);
    }
    return object;
}

/// What students read of an example. The names of other things stay, because formulas use them.
void translateLessons(Document& document)
{
    const ExerciseTypes& types = exerciseTypes();
    document.put(translated(document.scenario(), {scenarioType().name, scenarioType().description}));
    for (const Object& exercise : document.ofType(types.exercise))
        document.put(translated(exercise, {types.exercise.name, types.exercise.briefing}));
    for (const Object& objective : document.ofType(types.objective))
        document.put(translated(objective, {types.objective.name}));
    for (Object trigger : document.ofType(types.trigger)) {
        Objects steps = trigger.get(types.trigger.steps);
        for (Object& step : steps)
            step = translated(step, {types.step.words, types.step.answers});
        if (steps != trigger.get(types.trigger.steps))
            document.put(trigger.set(types.trigger.steps, steps));
    }
}

} // namespace

QList<Example> examples(const Schema& schema)
{
    QList<Example> found;
    for (const QString& name : exampleNames()) {
        if (const Result<Document> document = openExample(schema, name))
            found << Example{name, document->scenario().title(), document->scenario().get(scenarioType().description),
                             exampleRoot + name + ".jpg"};
    }
    // It is the one to begin with.
    std::ranges::stable_partition(found, [](const Example& each) { return each.name == "first-drive"; });
    return found;
}

Result<Document> openExample(const Schema& schema, const QString& name)
{
    if (!exampleNames().contains(name))
        return Problem{Tr::tr("There is no example called “%1”.").arg(name),
                       Tr::tr("Use one of: %1.").arg(exampleNames().join(", "))};
    Result<Document> document = ScenarioFolder(exampleRoot + name).load(schema);
    if (document)
        translateLessons(*document);
    return document;
}

Object firstHills(const QString& id)
{
    const NoiseType& perlin = nodes().perlin;
    return Object(perlin, id).set(perlin.height, NoiseType::firstHeight).set(perlin.detail, 7);
}

Document newScenario()
{
    const OutputType& output = nodes().output;
    Document document;
    const Object hills = firstHills(document.create(nodes().perlin).id());
    document.put(hills);
    document.put(document.create(output).set(output.ground, hills.id()).set(output.canvasX, 520.0));
    addUsualScatter(document);
    return document;
}

bool isPackage(const QString& path)
{
    return QFileInfo(ScenarioFolder(path).path()).isFile();
}

Result<Document> openScenario(const Registry& registry, const QString& path, const Progress& progress)
{
    if (isPackage(path) || (!QFileInfo::exists(path) && path.endsWith(packageSuffix, Qt::CaseInsensitive)))
        return readPackage(path, registry.schema(), registry.plugins(), progress);
    return ScenarioFolder(path).load(registry.schema());
}

Problems problemsAt(const World& world, const QString& path)
{
    const QString folder = ScenarioFolder(path).path();
    Problems problems = world.problems();
    for (Problem& problem : problems)
        problem.place.file = QDir::cleanPath(folder + '/' + problem.place.file);
    return problems;
}

Result<WorldPtr> buildToRun(const Registry& registry, const Document& document, const QString& path)
{
    const WorldPtr world = std::make_shared<World>(registry, document);
    if (hasErrors(world->problems()))
        return problemsAt(*world, path).first();
    return world;
}

Result<WorldPtr> openWorld(const Registry& registry, const QString& path, const Progress& progress)
{
    const Result<Document> document = openScenario(registry, path, progress);
    return document ? buildToRun(registry, *document, path) : document.problem();
}

} // namespace ww
