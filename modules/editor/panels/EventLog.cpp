#include "editor/panels/EventLog.h"

#include "play/Drive.h"
#include "play/shell/Theme.h"
#include "world/Runs.h"

#include <QHeaderView>

namespace ww {

EventLog::EventLog(const Drive& drive)
{
    setWindowTitle(tr("Event Log"));
    setAccessibleName(windowTitle());
    setHeaderLabels({tr("Time"), tr("Event")});
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    setRootIsDecorated(false);
    setWordWrap(true);
    setMinimumWidth(280);
    // The keys have to go on reaching the drive.
    setFocusPolicy(Qt::NoFocus);
    connect(&drive, &Drive::happened, this, &EventLog::add);
}

void EventLog::add(const Event& event)
{
    auto* item = new QTreeWidgetItem(this, {clockText(toSeconds(event.tick)), event.text});
    item->setToolTip(1, literalTip(event.text));
    if (!event.rule.isEmpty())
        item->setIcon(1, icon("warning"));
    scrollToItem(item);
}

} // namespace ww
