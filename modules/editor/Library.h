#pragma once

#include "editor/EditorPlugin.h"
#include "editor/Workspace.h"

namespace ww {

/// All that can be put in the world: what the plugins and the studio bring, and then the scenario's imported models.
class Library final : public QObject
{
    Q_OBJECT

public:
    /// Loads the editor parts of the registry's plugins. Those that fail are added to `problems`.
    Library(Workspace& workspace, Problems& problems);

    [[nodiscard]] const QList<LibraryItem>& items() const { return m_items; }
    /// The one selected object, or the null object.
    [[nodiscard]] Object subject() const;
    /// Null if there is none.
    [[nodiscard]] const LibraryItem* find(const QString& key) const;

    [[nodiscard]] const QList<const EditorPlugin*>& plugins() const { return m_plugins; }
    /// What the plugins show of the selected object, if there is just one.
    [[nodiscard]] ModelPtr previewOfSelection() const;
    [[nodiscard]] QImage pictureOfSelection(double pixelRatio) const;

Q_SIGNALS:
    /// The selection or the world has changed.
    void subjectChanged();
    void changed();

private:
    void followModels(const World& world);

    Workspace& m_workspace;
    QList<const EditorPlugin*> m_plugins;
    QList<LibraryItem> m_items;
    qsizetype m_fixedCount = 0;
};

/// Whether a tool puts it in the world. What has no place is added at once.
[[nodiscard]] bool hasPlace(const LibraryItem& item);
/// Adds and selects such a thing, as one undo step. If it brings something that has a place, that is put at `focus`,
/// and the place is returned.
std::optional<Vec2> addAtOnce(Workspace& workspace, const LibraryItem& item, const Vec2& focus = Vec2(0.0));

} // namespace ww
