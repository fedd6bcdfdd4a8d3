#include "editor/window/CommandSearch.h"

#include "core/Tr.h"
#include "editor/panels/SearchPopup.h"
#include "editor/window/TabOrder.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>

namespace ww {
namespace {

void bringForward(QDockWidget& dock)
{
    dock.show();
    dock.raise();
    // A panel's buttons are beside what it is about.
    const QWidgetList stops = tabStopsIn(*dock.widget());
    const auto largest =
        std::ranges::max_element(stops, {}, [](const QWidget* each) { return each->width() * each->height(); });
    if (largest != stops.end())
        (*largest)->setFocus(Qt::TabFocusReason);
}

/// One that belongs to a `dock` brings that forward first, and the dock's own does no more.
SearchPopup::Entry entryFor(QAction& action, const QString& path, QDockWidget* dock)
{
    const auto run = [&action, dock] {
        if (dock)
            bringForward(*dock);
        if (!dock || &action != dock->toggleViewAction())
            action.trigger();
    };
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    return {path,
            action.text().replace(QRegularExpression("&(.)"), "\\1"),
            QStringList{action.statusTip(), keys}.join('\n').trimmed(),
            {},
            [&action, run] { QMetaObject::invokeMethod(&action, run, Qt::QueuedConnection); }};
}

void listCommands(const QMenu& menu, const QString& path, QList<SearchPopup::Entry>& entries)
{
    for (QAction* action : menu.actions()) {
        if (!action->menu() && !action->isSeparator() && action->isEnabled() && action->objectName() != "search")
            entries << entryFor(*action, path, qobject_cast<QDockWidget*>(action->parent()));
    }
    for (const QAction* action : menu.actions()) {
        if (action->menu() && action->isEnabled())
            listCommands(*action->menu(), path + " ▸ " + action->iconText(), entries);
    }
}

} // namespace

void showCommandSearch(QMainWindow& window)
{
    QList<SearchPopup::Entry> entries;
    for (const QAction* action : window.menuBar()->actions())
        listCommands(*action->menu(), action->iconText(), entries);
    for (QDockWidget* dock : window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        for (QAction* action : dock->widget()->actions()) {
            if (dock->toggleViewAction()->isEnabled() && action->isEnabled() && !action->text().isEmpty())
                entries << entryFor(*action, dock->windowTitle(), dock);
        }
    }
    auto* popup = new SearchPopup(
        entries, Tr::tr("Search for a command, a tool or a panel"),
        Tr::tr("Nothing that can be done now matches. To find an object, use the outline’s filter."), &window);
    popup->resize(420, popup->height());
    popup->popUp(window.mapToGlobal(QPoint((window.width() - popup->width()) / 2, 70)));
}

} // namespace ww
