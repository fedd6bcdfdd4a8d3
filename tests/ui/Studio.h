#pragma once

#include "classroom/Link.h"
#include "editor/view/EditView.h"
#include "editor/window/StudioWindow.h"
#include "play/Stage.h"
#include "play/player/PlayerWindow.h"
#include "render/Viewport.h"
#include "support/Fixtures.h"
#include "ui/Hands.h"

#include <QPointer>
#include <QTemporaryDir>

class QListWidget;
class QQuickItem;

namespace ww::test {

/// The studio's real window, at the smallest size that it is made for, and where things are in it.
class Studio
{
public:
    enum class Settings { Fresh, Kept };

    explicit Studio(const Registry& plugins = registry(), Settings settings = Settings::Fresh);
    /// With a document saved in folder(), and opened.
    explicit Studio(const Document& document);

    QTemporaryDir home;
    std::unique_ptr<StudioWindow> window;

    [[nodiscard]] QString folder() const { return home.filePath("scenario"); }
    [[nodiscard]] const Document& document() const { return window->workspace().document(); }
    [[nodiscard]] Object object(const QString& name) const { return named(document(), name); }
    [[nodiscard]] const Selection& selection() const { return window->workspace().selection(); }
    /// Sorted.
    [[nodiscard]] QStringList selectedNames() const;
    [[nodiscard]] int steps() const { return window->workspace().history().depth(); }
    [[nodiscard]] Viewport& viewport() const { return window->stage().viewport(); }
    [[nodiscard]] QString notice() const;

    void settle() const;
    /// What the viewport shows once it has settled.
    [[nodiscard]] QImage picture() const;

    [[nodiscard]] QWidget& widget(const QString& name) const { return widgetCalled(*window, name); }
    /// The tool bar's button for an action.
    [[nodiscard]] Spot button(const QString& action) const;
    /// A row of the outline, or of another list.
    [[nodiscard]] Spot row(const QString& text, const QString& list = "Outline") const;

    /// In the viewport: by shares of its size, a place on the ground, a path's point, and an object's badge.
    [[nodiscard]] Spot inView(double across, double down) const;
    [[nodiscard]] Spot onGround(const Vec2& xy) const;
    [[nodiscard]] Spot onLine(const QString& path, double distance) const;
    [[nodiscard]] Spot point(const QString& path, int index) const;
    [[nodiscard]] Spot pin(const QString& name) const;

    /// On the node canvas: a node's title, its output, and the port or the middle of one of its rows.
    [[nodiscard]] Spot node(const QString& name) const;
    [[nodiscard]] Spot output(const QString& name) const;
    [[nodiscard]] Spot port(const QString& name, const QString& key) const;
    [[nodiscard]] Spot value(const QString& name, const QString& key) const { return port(name, key) + QPoint(70, 0); }

    /// A widget of the property sheet, scrolled into sight.
    [[nodiscard]] QWidget& field(const QString& name) const;
    /// Opens one of its lists, and clicks an entry.
    void select(const QString& name, const QString& entry) const;
    /// Opens a menu of the bar, and clicks an entry.
    void menu(const QString& title, const QString& entry) const;
    /// Clicks a dock's tab.
    void showPanel(const QString& title) const;
    /// In the Tests panel. Gives how many have passed, as "1 of 2".
    [[nodiscard]] QString runTests() const;
    /// Clicks a field of the property sheet, and types over what is in it.
    void enter(const QString& key, const QString& text) const;
};

/// The export dialog, opened from the tool bar, with a format chosen and the scenario checked.
struct Exporting {
    Exporting(const Studio& studio, const QString& format);

    [[nodiscard]] QListWidget& list() const;
    /// A line each.
    [[nodiscard]] QString findings() const;
    /// Waits until it has ended. `more` answer what it asks on the way.
    void writeTo(const QString& path, const QList<Reply>& more = {}) const;

    QWidget* dialog = nullptr;
};

/// The dialog that hosts a class, opened from the menu, on the loopback address.
struct Hosted {
    /// Clicks the button of that name, if there is one, and waits for the class.
    explicit Hosted(const Studio& studio, const QString& button = "hostClass");

    [[nodiscard]] classroom::Link link() const;
    [[nodiscard]] QString text(const QString& label) const;

    QPointer<QWidget> dialog;
};

/// An item of a QML view, by shares of its size.
Spot onItem(QWidget& window, const QString& view, const QString& name, const QPointF& shares = {0.5, 0.5});
/// Null if the view has no visible item of that name.
QQuickItem* itemIn(QWidget& window, const QString& view, const QString& name);
/// Takes a player that asks for the name on to its drive, whose clock then runs.
void passBriefing(PlayerWindow& player);
/// A control of the driver's desk, by shares of its size.
Spot onDesk(QWidget& window, const QString& name, double down = 0.5);
/// Opens the controls dialog by its key, and closes it again.
QString actionThatControlsOpenAt();
void showAndActivate(QWidget& window);

} // namespace ww::test
