#include "editor/Workspace.h"

namespace ww {

Workspace::Workspace(const Registry& registry)
    : m_registry(registry)
    , m_world(std::make_shared<World>(registry, Document()))
{
    connect(&m_history, &History::changed, this, [this] {
        m_selection.prune(document());
        rebuild();
    });
    connect(&m_builder, &Worker::busyChanged, this, [this](bool isBusy) {
        if (!isBusy)
            Q_EMIT settled();
    });
}

void Workspace::open(const WorldPtr& world)
{
    m_selection.set({});
    m_history.reset(world->document());
    m_builder.cancel();
    m_world = world;
    Q_EMIT worldChanged();
    Q_EMIT opened();
}

void Workspace::rebuild()
{
    m_builder.submit([this, document = document(), previous = m_world](const Job& job) {
        job.deliver([this, world = std::make_shared<const World>(m_registry, document, previous.get())] {
            m_world = world;
            Q_EMIT worldChanged();
        });
    });
}

} // namespace ww
