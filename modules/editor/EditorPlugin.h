#pragma once

#include "core/Result.h"
#include "document/Document.h"
#include "editor/Particulars.h"
#include "scene/Model.h"

#include <QKeySequence>
#include <QtPlugin>

#include <QImage>

class QWidget;

namespace ww {

class Drive;
class PluginPanel;
class Workspace;
class World;

/// Something that can be put in the world. Its type decides its tool: a PathType is drawn, an AnchoredType snaps to a
/// path, a LocatedType stands on the ground, and any other is added at once.
struct LibraryItem {
    using Completion = std::function<void(Document& document, const QString& id)>;

    /// With the type's own key, words and icon.
    [[nodiscard]] static LibraryItem of(const ObjectType& type, ModelPtr preview, Completion complete = {},
                                        const QKeySequence& shortcut = {});

    QString key;
    QString label;
    QString help;
    QString icon;
    QKeySequence shortcut; ///< An item that has one is also on the tool bar.
    const ObjectType* type = nullptr;
    ModelPtr preview;
    /// If set, it is called once the new object is in its place: to set its properties, or to add what goes with it.
    Completion complete;
    double leastLine = 0.0; ///< How long a line has to be for it.
    bool isStrewn = false;  ///< A drag brushes on many. Its type is a PlacedType, and it has a `complete`.
    QString theme;          ///< The library fills it in.
};

/// A button on the sheet of one type of object. What it does is one undo step.
struct SheetAction {
    QString key;
    QString label;
    QString help;
    const ObjectType* type = nullptr;
    /// Gives what to tell the user. After a failure the document is thrown away.
    std::function<Result<QString>(Document& document, const QString& id)> run;
};

/// The part of a plugin that only the studio needs.
class EditorPlugin
{
public:
    virtual ~EditorPlugin();
    [[nodiscard]] virtual QList<LibraryItem> libraryItems() const = 0;
    /// The submenu that its items are in. Without one, they are in the Tools menu itself.
    [[nodiscard]] virtual QString theme() const { return {}; }
    /// Those that a scenario defines itself. The same item must keep the same preview.
    [[nodiscard]] virtual QList<LibraryItem> libraryItemsOf(const World& /*world*/) const { return {}; }
    [[nodiscard]] virtual QList<SheetAction> sheetActions() const { return {}; }

    /// What the Qt 3D preview shows while an object is selected; may be null.
    [[nodiscard]] virtual ModelPtr previewOf(const World& /*world*/, const Object& /*object*/) const { return {}; }
    /// What its sheet shows over its properties; may be null.
    [[nodiscard]] virtual QImage pictureOf(const World& /*world*/, const Object& /*object*/,
                                           double /*pixelRatio*/) const
    {
        return {};
    }
    /// More fields and facts for its sheet. The object is the world's own, or one that a layer has derived.
    [[nodiscard]] virtual Particulars particularsOf(const World& /*world*/, const Object& /*object*/) const
    {
        return {};
    }
    /// The studio takes them over, and deletes them before the workspace.
    [[nodiscard]] virtual QList<PluginPanel*> makePanels(Workspace& /*workspace*/) const { return {}; }
    /// A panel for the instructor during a drive, with a window title; may be null. It is deleted before the drive, and
    /// starts hidden unless it has the property `startsShown`.
    [[nodiscard]] virtual QWidget* makeDrivePanel(Drive& /*drive*/) const { return nullptr; }
};

} // namespace ww

#define WAYWRIGHT_EDITOR_PLUGIN_IID "org.waywright.EditorPlugin/1"
Q_DECLARE_INTERFACE(ww::EditorPlugin, WAYWRIGHT_EDITOR_PLUGIN_IID)
