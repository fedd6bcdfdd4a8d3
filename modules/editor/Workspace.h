#pragma once

#include "core/Worker.h"
#include "document/History.h"
#include "editor/Particulars.h"
#include "editor/Selection.h"
#include "world/World.h"
#include "world/review/Changes.h"

#include <map>

namespace ww {

/// A field's wish to be given an object that is clicked in the view.
struct Picking {
    QString label;
    QStringList candidates;
    std::function<void(const QString& id)> choose;
    /// Set if a marker would do. It puts one there, and gives the field that.
    std::function<void(const Vec2& xy)> chooseGround;
};

/// What the studio's views and tools share: the document with its history, the selection, and the world that is
/// derived from the document. It needs no window.
class Workspace final : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(const Registry& registry);

    [[nodiscard]] const Registry& registry() const { return m_registry; }
    History& history() { return m_history; }
    Selection& selection() { return m_selection; }
    [[nodiscard]] const Document& document() const { return m_history.document(); }
    /// Never null. It is rebuilt on a worker, so it may be a few edits behind the document.
    [[nodiscard]] const WorldPtr& world() const { return m_world; }
    /// Whether world() has caught up.
    [[nodiscard]] bool isSettled() const { return !m_builder.isBusy(); }

    /// The document's object, or else the one that the world has derived, or else the null object.
    [[nodiscard]] Object find(const QString& id) const;
    /// What the plugins know of an object in world(). The reference holds until that changes.
    [[nodiscard]] const Particulars& particularsOf(const QString& id) const;
    using Expert = std::function<Particulars(const World& world, const Object& object)>;
    void setExpert(Expert expert) { m_expert = std::move(expert); }

    /// A way of looking, such as a colouring of the town: an object that world() has and the document has not. The null
    /// object ends that.
    void setLens(const Object& lens);
    [[nodiscard]] const Object& lens() const { return m_lens; }

    /// The settings for the next brush stroke, as a stroke that is not in the document.
    [[nodiscard]] const Object& brush() const { return m_brush; }
    void setBrush(const Object& brush);
    /// Makes world() show one node of the terrain graph, and not the output: a mask as snow, and any other as the
    /// ground. An empty id ends that. The document is not changed.
    void setPreview(const QString& nodeId);
    [[nodiscard]] const QString& previewId() const { return m_previewId; }

    /// The exercise that is being worked on: the one that was last selected, or else the first. Empty if there is none.
    [[nodiscard]] const QString& exerciseId() const { return m_exerciseId; }

    /// What the view marks as changed.
    [[nodiscard]] const QList<Change>& changes() const { return m_changes; }
    void setChanges(const QList<Change>& changes);

    /// Where the view is seen from.
    [[nodiscard]] const Pose& eye() const { return m_eye; }
    void setEye(const Pose& eye);

    /// Starts afresh with the document of a world that has been built.
    void open(const WorldPtr& world);

Q_SIGNALS:
    void opened();
    void brushChanged();
    void exerciseChanged();
    void changesListed();
    void pickRequested(const ww::Picking& picking);
    void eyeMoved();
    /// Something wishes the view to be seen from there.
    void eyeRequested(const ww::Pose& eye);
    /// Likewise, a free drive in a document that need not be this one.
    void playRequested(const ww::Document& document);
    void previewChanged();
    void worldChanged();
    void settled();
    /// Something that was asked for was not done, or did more than it shows. For the user.
    void noticed(const QString& text);

private:
    void rebuild();
    void adopt(const WorldPtr& world);
    void pruneSelection();
    void followExercise();

    const Registry& m_registry;
    History m_history;
    Selection m_selection;
    Object m_brush{groundTypes().stroke, {}};
    QString m_previewId;
    Object m_lens;
    Pose m_eye;
    Expert m_expert;
    mutable std::map<QString, Particulars> m_particulars;
    QString m_exerciseId;
    QList<Change> m_changes;
    WorldPtr m_world;
    Worker m_builder;
};

} // namespace ww
