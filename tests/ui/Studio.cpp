#include "ui/Studio.h"

#include "editor/graph/GraphPanel.h"
#include "editor/sheet/PropertySheet.h"
#include "play/Notice.h"
#include "play/hosting/HostDialog.h"
#include "play/hosting/Invitation.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QProgressBar>
#include <QQuickItem>
#include <QQuickWidget>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QToolBar>
#include <QTreeWidget>

namespace ww::test {
namespace {

Spot onCanvas(const Studio& studio, const QString& name, const std::function<QPointF(const NodeShape&)>& where)
{
    const auto* panel = studio.window->findChild<GraphPanel*>();
    return {panel->canvas(), panel->model().toPixel(where(NodeShape(studio.object(name))))};
}

} // namespace

QString actionThatControlsOpenAt()
{
    QString name;
    withDialogs([] { press(Qt::Key_F8); }, {[&name](QDialog& dialog) {
                    if (const QTreeWidgetItem* item = dialog.findChild<QTreeWidget*>()->currentItem())
                        name = item->data(0, Qt::UserRole).toString();
                    dialog.reject();
                }});
    return name;
}

void showAndActivate(QWidget& window)
{
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, 60'000))
        throw std::runtime_error("the window did not become active");
}

Studio::Studio(const Registry& plugins, Settings settings)
{
    if (settings == Settings::Fresh) {
        QSettings().clear();
        QDir(Profiles::usualFolder()).removeRecursively();
    }
    window = std::make_unique<StudioWindow>(plugins);
    window->resize(1366, 768);
    showAndActivate(*window);
}

Studio::Studio(const Document& document) : Studio()
{
    std::ignore = *ScenarioFolder(folder()).save(document);
    std::ignore = *window->open(folder());
    window->activateWindow();
    settle();
}

QStringList Studio::selectedNames() const
{
    QStringList names;
    for (const Object& selected : selection().objectsIn(document()))
        names << selected.title();
    names.sort();
    return names;
}

QString Studio::notice() const
{
    return window->stage().notice().isVisible() ? window->stage().notice().text() : QString();
}

void Studio::settle() const
{
    WAIT_UNTIL(window->isSettled() && window->isActiveWindow());
}

QImage Studio::picture() const
{
    settle();
    return viewport().grabFramebuffer();
}

Spot Studio::button(const QString& action) const
{
    return *window->findChild<QToolBar*>()->widgetForAction(window->findChild<QAction*>(action));
}

Spot Studio::row(const QString& text, const QString& list) const
{
    auto& view = dynamic_cast<QAbstractItemView&>(widget(list));
    const auto matches = [&](Qt::MatchFlag how) {
        return view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1, how | Qt::MatchRecursive);
    };
    // A heading is no row to click.
    QModelIndexList found = matches(Qt::MatchExactly);
    found.removeIf([](const QModelIndex& each) { return !each.flags().testFlag(Qt::ItemIsSelectable); });
    const QModelIndex index = (found + matches(Qt::MatchStartsWith)).value(0);
    if (!index.isValid())
        throw std::runtime_error("no row " + text.toStdString());
    view.scrollTo(index);
    return {*view.viewport(), QPoint(view.visualRect(index).left() + 40, view.visualRect(index).center().y())};
}

Spot Studio::inView(double across, double down) const
{
    return {viewport(), QPointF(viewport().width() * across, viewport().height() * down)};
}

Spot Studio::onGround(const Vec2& xy) const
{
    const Sight sight = window->view().sight();
    return {viewport(), toPoint(sight.project(sight.onGround(xy)).value())};
}

Spot Studio::onLine(const QString& path, double distance) const
{
    WAIT_UNTIL(window->workspace().isSettled());
    const Sight sight = window->view().sight();
    return {viewport(), toPoint(sight.project(sight.onPath(object(path).id(), Curve(object(path)), distance)).value())};
}

Spot Studio::point(const QString& path, int index) const
{
    return onLine(path, Curve(object(path)).knots().at(index).distance);
}

Spot Studio::pin(const QString& name) const
{
    WAIT_UNTIL(window->workspace().isSettled());
    const std::vector<Marks::Pin> pins = window->view().sight().pins();
    return {viewport(),
            toPoint(pins.at(std::ranges::find(pins, object(name).id(), &Marks::Pin::id) - pins.begin()).head)};
}

Spot Studio::node(const QString& name) const
{
    return onCanvas(*this, name, [](const NodeShape& shape) { return shape.box.topLeft() + QPointF(60, 12); });
}

Spot Studio::output(const QString& name) const
{
    return onCanvas(*this, name, &NodeShape::output);
}

Spot Studio::port(const QString& name, const QString& key) const
{
    return onCanvas(*this, name,
                    [&](const NodeShape& shape) { return shape.port(*shape.object.type().findProperty(key)); });
}

QString Studio::runTests() const
{
    showPanel("Tests");
    click(widget("runTests"));
    const auto status = [this] { return widget("testStatus").property("text").toString(); };
    WAIT_UNTIL(status().endsWith("passed."));
    return QRegularExpression("\\d+ of \\d+").match(status()).captured();
}

void Studio::enter(const QString& key, const QString& text) const
{
    click(field(key));
    press(Qt::Key_A, Qt::ControlModifier);
    typeIn(text);
    press(Qt::Key_Return);
}

QWidget& Studio::field(const QString& name) const
{
    QWidget& found = widget(name);
    QCoreApplication::processEvents();
    window->findChild<PropertySheet*>()->findChild<QScrollArea*>()->ensureWidgetVisible(&found);
    return found;
}

void Studio::select(const QString& name, const QString& entry) const
{
    click(field(name));
    choose(entry);
}

void Studio::showPanel(const QString& title) const
{
    for (QTabBar* tabs : window->findChildren<QTabBar*>()) {
        for (int i = 0; i < tabs->count() && tabs->isVisible(); ++i) {
            if (tabs->tabText(i).startsWith(title))
                click({*tabs, tabs->tabRect(i).center()});
        }
    }
}

QQuickItem* itemIn(QWidget& window, const QString& view, const QString& name)
{
    auto& quick = dynamic_cast<QQuickWidget&>(widgetCalled(window, view));
    // This lays it out.
    quick.grabFramebuffer();
    for (QList<QQuickItem*> open{quick.rootObject()}; !open.isEmpty(); open << open.takeFirst()->childItems()) {
        if (open.first()->objectName() == name && open.first()->isVisible())
            return open.first();
    }
    return nullptr;
}

void Studio::menu(const QString& title, const QString& entry) const
{
    QMenuBar& bar = *window->menuBar();
    for (QAction* action : bar.actions()) {
        if (action->iconText() == title)
            click({bar, bar.actionGeometry(action).center()});
    }
    choose(entry);
}

Hosted::Hosted(const Studio& studio, const QString& button)
{
    QSettings().setValue("class/listen", "127.0.0.1");
    studio.menu("File", "Host a Class");
    WAIT_UNTIL(studio.window->findChild<HostDialog*>());
    dialog = studio.window->findChild<HostDialog*>();
    showAndActivate(*dialog);
    if (button.isEmpty())
        return;
    click(widgetCalled(*dialog, button));
    WAIT_UNTIL(dialog->findChild<Invitation*>() && !dialog->findChild<Invitation*>()->state().links.isEmpty());
}

classroom::Link Hosted::link() const
{
    return dialog->findChild<Invitation*>()->state().links.first();
}

QString Hosted::text(const QString& label) const
{
    return dialog->findChild<QLabel*>(label)->text();
}

Spot onItem(QWidget& window, const QString& view, const QString& name, const QPointF& shares)
{
    const QQuickItem* item = nullptr;
    waitUntil([&] { return (item = itemIn(window, view, name)) != nullptr; }, qPrintable(name));
    return {widgetCalled(window, view), item->mapToScene({item->width() * shares.x(), item->height() * shares.y()})};
}

Spot onDesk(QWidget& window, const QString& name, double down)
{
    return onItem(window, "desk", name, {0.5, down});
}

void passBriefing(PlayerWindow& player)
{
    WAIT_UNTIL(player.page() == "name");
    typeIn("Student A\r");
    WAIT_UNTIL(player.page() == "briefing");
    press(Qt::Key_Return);
    WAIT_UNTIL(player.page().isEmpty());
}

Exporting::Exporting(const Studio& studio, const QString& format)
{
    click(studio.button("export"));
    dialog = &studio.widget("exportDialog");
    showAndActivate(*dialog);
    const auto& formats = static_cast<QListWidget&>(widgetCalled(*dialog, "formats"));
    click({*formats.viewport(), formats.visualItemRect(formats.findItems(format, Qt::MatchStartsWith).at(0)).center()});
    WAIT_UNTIL(!dialog->findChild<QProgressBar*>()->isVisible());
}

QListWidget& Exporting::list() const
{
    return static_cast<QListWidget&>(widgetCalled(*dialog, "Findings"));
}

QString Exporting::findings() const
{
    QStringList lines;
    for (int row = 0; row < list().count(); ++row)
        lines << list().item(row)->text().replace(QChar::Nbsp, ' ');
    return lines.join('\n');
}

void Exporting::writeTo(const QString& path, const QList<Reply>& more) const
{
    withDialogs([&] { click(widgetCalled(*dialog, "export")); }, QList{pickFile(path)} + more);
    WAIT_UNTIL(!dialog->findChild<QProgressBar*>()->isVisible());
}

} // namespace ww::test
