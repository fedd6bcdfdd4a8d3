#include "editor/Workspace.h"

#include "sim/exercise/ExerciseTypes.h"

namespace ww {

Workspace::Workspace(const Registry& registry)
    : m_registry(registry)
    , m_world(std::make_shared<World>(registry, Document()))
{
    connect(&m_history, &History::changed, this, [this] {
        pruneSelection();
        if (!document().find(m_previewId))
            setPreview({});
        followExercise();
        rebuild();
    });
    connect(&m_selection, &Selection::changed, this, &Workspace::followExercise);
    connect(&m_builder, &Worker::busyChanged, this, [this](bool isBusy) {
        if (!isBusy)
            Q_EMIT settled();
    });
}

Object Workspace::find(const QString& id) const
{
    const Object own = document().find(id);
    return own ? own : m_world->derived(id);
}

const Particulars& Workspace::particularsOf(const QString& id) const
{
    const auto [entry, isNew] = m_particulars.try_emplace(id);
    if (!isNew || !m_expert)
        return entry->second;
    const Object own = m_world->document().find(id);
    if (const Object object = own ? own : m_world->derived(id))
        entry->second = m_expert(*m_world, object);
    return entry->second;
}

void Workspace::setLens(const Object& lens)
{
    if (!lens && !m_lens)
        return;
    m_lens = lens;
    rebuild();
}

void Workspace::setBrush(const Object& brush)
{
    m_brush = brush;
    Q_EMIT brushChanged();
}

void Workspace::setEye(const Pose& eye)
{
    if (const Pose old = std::exchange(m_eye, eye); old.position != eye.position || old.rotation != eye.rotation)
        Q_EMIT eyeMoved();
}

void Workspace::setChanges(const QList<Change>& changes)
{
    m_changes = changes;
    Q_EMIT changesListed();
}

void Workspace::setPreview(const QString& nodeId)
{
    if (std::exchange(m_previewId, nodeId) == nodeId)
        return;
    rebuild();
    Q_EMIT previewChanged();
}

void Workspace::open(const WorldPtr& world)
{
    setPreview({});
    m_selection.set({});
    m_history.reset(world->document());
    m_builder.cancel();
    m_lens = {};
    adopt(world);
    m_exerciseId.clear();
    followExercise();
    Q_EMIT worldChanged();
    Q_EMIT opened();
}

void Workspace::adopt(const WorldPtr& world)
{
    m_world = world;
    m_particulars.clear();
}

void Workspace::pruneSelection()
{
    m_selection.prune(document(), [this](const QString& id) { return bool(m_world->derived(id)); });
}

void Workspace::followExercise()
{
    Object exercise = exerciseOf(document(), document().find(m_selection.ids().value(0)));
    if (!exercise)
        exercise = document().find(m_exerciseId) ? document().find(m_exerciseId) : exercisesIn(document()).value(0);
    if (const QString id = exercise ? exercise.id() : QString(); std::exchange(m_exerciseId, id) != id)
        Q_EMIT exerciseChanged();
}

void Workspace::rebuild()
{
    Document shown = document();
    if (const auto* node = shown.find(m_previewId).typeAs<NodeType>()) {
        const OutputType& type = nodes().output;
        shown.put(shown.ofType(type)
                      .value(0, shown.create(type))
                      .set(node->group == NodeGroup::Mask ? type.snowMask : type.ground, m_previewId));
    }
    if (m_lens)
        shown.put(m_lens);
    m_builder.submit([this, document = shown, previous = m_world](const Job& job) {
        job.deliver([this, world = std::make_shared<const World>(m_registry, document, previous.get())] {
            adopt(world);
            pruneSelection();
            Q_EMIT worldChanged();
        });
    });
}

} // namespace ww
