#include "world/World.h"

#include "world/runs/ScenarioTests.h"

#include "document/Checks.h"
#include "input/BindingTypes.h"

#include <mutex>

namespace ww {

/// What takes long in a large world, and is not wanted of every one.
struct World::OnDemand {
    std::once_flag joining;
    Scene scene;
    std::once_flag measuring;
    Box bounds;
};

World::World(const Registry& registry, const Document& document, const World* previous)
    : World(registry, document, surfaceOf(document),
            previous && previous->m_surface->signature() == surfaceOf(document)->signature() ? previous : nullptr)
{}

World::World(const Registry& registry, const Document& document, SurfacePtr surface, const World* previous)
    : m_document(document)
    , m_problems(checkDeclarations(document) + checkBindings(document) + checkPlanet(document))
    , m_surface(previous ? SurfacePtr(previous->m_surface) : std::move(surface))
    , m_groundwork(m_document, m_surface, previous ? &previous->m_groundwork : nullptr, m_problems)
    , m_onDemand(std::make_shared<OnDemand>())
{
    for (const LayerBuilder& build : registry.layers()) {
        const Layer* old = previous ? previous->m_layers[m_layers.size()].get() : nullptr;
        const LayerPtr& layer =
            m_layers.emplace_back(build({m_document, *ground(), m_groundwork.paths, old, shelf(), ground(), m_layers}));
        m_problems << layer->problems;
    }
    clearPlots(previous);
    if (m_surface->sphere())
        m_cosmos = std::make_shared<const Cosmos>(m_document, m_ground, previous ? previous->cosmos() : nullptr);
    const std::unique_ptr<Simulation> start = simulate();
    m_startingScene = start->describe();
    m_problems << checkExercises(m_document, *start);
    std::ranges::stable_sort(m_problems, {},
                             [](const Problem& p) { return std::tie(p.severity, p.place.file, p.place.line); });
}

void World::clearPlots(const World* previous)
{
    const auto plotsOf = [](const LayerPtr& layer) -> const auto& { return layer->land.plots; };
    if (previous && previous->m_groundwork.ground == m_groundwork.ground
        && std::ranges::equal(m_layers, previous->m_layers, {}, plotsOf, plotsOf)) {
        m_ground = previous->m_ground;
        return;
    }
    std::vector<std::vector<Vec2>> plots;
    for (const LayerPtr& layer : std::as_const(m_layers))
        plots.insert(plots.end(), plotsOf(layer).begin(), plotsOf(layer).end());
    if (!plots.empty())
        m_ground = m_ground->clearedWithin(std::move(plots));
}

Object World::derived(const QString& id) const
{
    for (const LayerPtr& layer : m_layers) {
        if (Object object = layer->derived(id))
            return object;
    }
    return {};
}

QList<const Scene*> World::scenes() const
{
    QList<const Scene*> all{&m_groundwork.structures};
    for (const LayerPtr& layer : m_layers)
        all << &layer->scene;
    return all;
}

const Scene& World::scene() const
{
    std::call_once(m_onDemand->joining, [this] {
        for (const Scene* part : scenes())
            m_onDemand->scene.append(*part);
    });
    return m_onDemand->scene;
}

Box World::bounds(const QStringList& ids) const
{
    const QSet<QString> wanted(ids.begin(), ids.end());
    const auto measured = [&] {
        Box box;
        for (const Scene* scene : scenes() + QList{&m_startingScene}) {
            for (const Instance& instance : scene->instances) {
                if (wanted.isEmpty() || wanted.contains(instance.objectId))
                    box.include(instance.worldBounds());
            }
        }
        return box;
    };
    if (!wanted.isEmpty())
        return measured();
    std::call_once(m_onDemand->measuring, [&] { m_onDemand->bounds = measured(); });
    return m_onDemand->bounds;
}

Result<double> World::measure(const QString& name) const
{
    for (const LayerPtr& layer : m_layers) {
        if (std::optional<Result<double>> value = layer->measure(name))
            return *value;
    }
    return Problem{Tr::tr("Nothing measures “%1”.").arg(name)};
}

QList<Sheet> World::sheetsFor(const QString& vehicleId) const
{
    QList<Sheet> sheets;
    for (const LayerPtr& layer : m_layers)
        sheets << layer->sheetsFor(vehicleId);
    return sheets;
}

std::unique_ptr<Simulation> World::simulate(std::uint64_t seed, const QString& exerciseId) const
{
    const Object exercise = m_document.find(exerciseId);
    const auto* type = exercise.typeAs<ExerciseType>();
    Casting casting{.student = type ? exercise.get(type->vehicle) : QString(), .isExercise = type != nullptr};
    for (const Object& each : type ? exercise.get(type->absent) : Objects())
        casting.absent << each.get(type->absence.vehicle);
    for (const Object& marked : markedVehicles(m_document)) {
        if (casting.student.isEmpty() && !casting.absent.contains(marked.id()))
            casting.student = marked.id();
    }

    auto simulation = std::make_unique<Simulation>(seed, casting);
    simulation->board().setWeather(m_document.scenario().get(scenarioType().weather));
    for (const LayerPtr& layer : m_layers)
        layer->populate(*simulation, m_layers);
    if (type)
        simulation->add(std::make_unique<Director>(
            Plan(m_document, exercise, simulation->student(), simulation->board()), *simulation));
    return simulation;
}

} // namespace ww
