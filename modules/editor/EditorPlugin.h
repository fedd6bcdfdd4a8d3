#pragma once

#include "document/Document.h"
#include "scene/Model.h"

#include <QKeySequence>
#include <QtPlugin>

namespace ww {

/// Something that can be put in the world. Its type decides its tool: a PathType is drawn, an AnchoredType snaps to a
/// path, a LocatedType stands on the ground, and any other is added at once.
struct LibraryItem {
    QString key;
    QString label;
    QString help;
    QString icon;
    QKeySequence shortcut; ///< An item that has one is also on the tool bar.
    const ObjectType* type = nullptr;
    ModelPtr preview;
    /// If set, it is called once the new object is in its place: to set its properties, or to add what goes with it.
    std::function<void(Document& document, const QString& id)> complete;
};

/// The part of a plugin that only the studio needs.
class EditorPlugin
{
public:
    virtual ~EditorPlugin();
    [[nodiscard]] virtual QList<LibraryItem> libraryItems() const = 0;
};

} // namespace ww

#define WAYWRIGHT_EDITOR_PLUGIN_IID "org.waywright.EditorPlugin/1"
Q_DECLARE_INTERFACE(ww::EditorPlugin, WAYWRIGHT_EDITOR_PLUGIN_IID)
