#include "editor/window/CommandSearch.h"

#include "core/Tr.h"
#include "editor/panels/SearchPopup.h"

#include <QMainWindow>
#include <QMenuBar>

namespace ww {
namespace {

void listCommands(const QMenu& menu, const QString& path, QList<SearchPopup::Entry>& entries)
{
    for (QAction* action : menu.actions()) {
        if (action->menu() || action->isSeparator() || !action->isEnabled() || action->objectName() == "search")
            continue;
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        const QString title = action->text().replace(QRegularExpression("&(.)"), "\\1");
        entries.append({path, title, QStringList{action->statusTip(), keys}.join('\n').trimmed(), {}, [action] {
                            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
                        }});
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
    auto* popup = new SearchPopup(
        entries, Tr::tr("Search for a command, a tool or a panel"),
        Tr::tr("Nothing that can be done now matches. To find an object, use the outline’s filter."), &window);
    popup->resize(420, popup->height());
    popup->popUp(window.mapToGlobal(QPoint((window.width() - popup->width()) / 2, 70)));
}

} // namespace ww
