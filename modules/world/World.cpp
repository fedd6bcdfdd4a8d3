#include "world/World.h"

#include "document/Checks.h"

namespace ww {
namespace {

Corridor corridorOf(const Path& path, const Bed& bed, const HeightGraph& graph)
{
    constexpr double spacing = 8.0;
    Corridor corridor{.halfWidth = bed.halfWidth};
    std::vector<Vec2> places;
    for (int i = 0; (i - 1) * spacing < path.length(); ++i) {
        const MapPoint point = path.mapPoint(std::min(i * spacing, path.length()));
        corridor.centre.push_back({point.xy, point.height - bed.depth});
        places.push_back(point.xy);
    }
    corridor.natural.resize(places.size());
    graph.sample(places, corridor.natural);
    return corridor;
}

void checkGradient(const Object& object, const Path& path, Problems& problems)
{
    const PathType& type = *object.typeAs<PathType>();
    const double steepest = fromSi(path.profile().steepest(), Unit::PerMille);
    // Bending the line through a fixed height may add a little, which nobody needs to hear of.
    if (steepest > object.get(type.maxGradient) + 3.0)
        problems << asWarning(object.problem(Tr::tr("The heights of its points make “%1” climb at %2.")
                                                 .arg(object.title(), displayText(steepest, Unit::PerMille, 0)),
                                             Tr::tr("Change or clear a point’s height, or allow a steeper gradient."),
                                             type.maxGradient.index));
}

} // namespace

World::World(const Registry& registry, Document document, const World* previous)
    : m_document(std::move(document))
    , m_problems(checkDeclarations(m_document))
{
    buildGround(previous);
    for (const LayerBuilder& build : registry.layers()) {
        const Layer* old = previous ? previous->m_layers[m_layers.size()].get() : nullptr;
        const LayerPtr& layer = m_layers.emplace_back(build({m_document, *m_ground, m_paths, old}));
        m_scene.append(layer->scene);
        m_problems << layer->problems;
    }
    m_startingScene = simulate()->describe();
    std::ranges::stable_sort(m_problems, {},
                             [](const Problem& p) { return std::tie(p.severity, p.place.file, p.place.line); });
}

void World::buildGround(const World* previous)
{
    const auto graph =
        std::make_shared<HeightGraph>(m_document, m_surface, previous ? &previous->m_ground->graph() : nullptr);
    m_problems << graph->problems();
    const bool isSameGraph = previous && graph->signature() == previous->m_ground->graph().signature();

    Objects lines = m_document.all();
    lines.removeIf([](const Object& object) { return !object.typeAs<PathType>(); });
    for (const Object& line : std::as_const(lines)) {
        const bool isSame = isSameGraph && previous->m_document.find(line.id()) == line && previous->path(line.id());
        const Result<PathPtr> built = isSame
                                          ? previous->path(line.id())
                                          : Path::build(line, m_surface, std::bind_front(&HeightGraph::sample, graph));
        if (built)
            checkGradient(line, **m_paths.insert(line.id(), *built), m_problems);
        else
            m_problems << built.problem();
    }

    const Cover cover = Cover::of(m_document);
    if (isSameGraph && m_paths == previous->m_paths && cover == previous->m_ground->cover()) {
        m_ground = previous->m_ground;
        return;
    }
    std::vector<Corridor> corridors;
    for (const Object& line : std::as_const(lines)) {
        if (const PathPtr built = path(line.id()))
            corridors.push_back(corridorOf(*built, line.typeAs<PathType>()->bed, *graph));
    }
    m_ground = std::make_shared<Ground>(m_surface, graph, Corridors(corridors), cover);
}

Box World::bounds(const QStringList& ids) const
{
    const QSet<QString> wanted(ids.begin(), ids.end());
    Box box;
    for (const Scene* scene : {&m_scene, &m_startingScene}) {
        for (const Instance& instance : scene->instances) {
            if (wanted.isEmpty() || wanted.contains(instance.objectId))
                box.include(instance.worldBounds());
        }
    }
    return box;
}

std::unique_ptr<Simulation> World::simulate(std::uint64_t seed) const
{
    auto simulation = std::make_unique<Simulation>(seed);
    for (const LayerPtr& layer : m_layers)
        layer->populate(*simulation);
    return simulation;
}

} // namespace ww
