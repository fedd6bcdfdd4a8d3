#include "world/World.h"

#include "document/Checks.h"
#include "input/BindingTypes.h"

namespace ww {
World::World(const Registry& registry, Document document, const World* previous)
    : m_document(std::move(document))
    , m_problems(checkDeclarations(m_document) + checkBindings(m_document))
    , m_groundwork(m_document, m_surface, previous ? &previous->m_groundwork : nullptr, m_problems)
    , m_scene(m_groundwork.structures)
{
    for (const LayerBuilder& build : registry.layers()) {
        const Layer* old = previous ? previous->m_layers[m_layers.size()].get() : nullptr;
        const LayerPtr& layer =
            m_layers.emplace_back(build({m_document, *ground(), m_groundwork.paths, old, shelf(), ground()}));
        m_scene.append(layer->scene);
        m_problems << layer->problems;
    }
    m_startingScene = simulate()->describe();
    std::ranges::stable_sort(m_problems, {},
                             [](const Problem& p) { return std::tie(p.severity, p.place.file, p.place.line); });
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

Result<double> World::measure(const QString& name) const
{
    for (const LayerPtr& layer : m_layers) {
        if (std::optional<Result<double>> value = layer->measure(name))
            return *value;
    }
    return Problem{Tr::tr("Nothing measures “%1”.").arg(name)};
}

std::unique_ptr<Simulation> World::simulate(std::uint64_t seed) const
{
    auto simulation = std::make_unique<Simulation>(seed);
    for (const LayerPtr& layer : m_layers)
        layer->populate(*simulation);
    return simulation;
}

} // namespace ww
