#include "editor/panels/EventLog.h"

#include "editor/panels/WrappedRows.h"
#include "play/Drive.h"
#include "play/shell/Theme.h"

#include <QHeaderView>

namespace ww {

EventLog::EventLog(Drive& drive) : m_drive(drive)
{
    setWindowTitle(tr("Event Log"));
    setAccessibleName(windowTitle());
    setHeaderLabels({tr("Time"), tr("Event")});
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    setRootIsDecorated(false);
    new WrappedRows(*this);
    setMinimumWidth(280);
    // The keys have to go on reaching the drive.
    setFocusPolicy(Qt::NoFocus);
    connect(&drive, &Drive::happened, this, &EventLog::catchUp);
    connect(this, &QTreeWidget::itemClicked, this,
            [this](const QTreeWidgetItem* item) { m_drive.seek(item->data(0, Qt::UserRole).toLongLong()); });
    catchUp();
}

void EventLog::catchUp()
{
    // In the order of Event::Kind.
    const QStringList icons{{}, "objective", "trigger", {}, {}, "error"};
    for (const Event& event : m_drive.events().mid(std::exchange(m_listed, m_drive.events().size()))) {
        if (event.kind == Event::Kind::Landmark)
            continue;
        auto* item = new QTreeWidgetItem(this, {clockText(toSeconds(event.tick)), event.text});
        item->setData(0, Qt::UserRole, event.tick);
        item->setToolTip(1, literalTip(event.text));
        if (const QString name = event.rule.isEmpty() ? icons[static_cast<int>(event.kind)] : "warning";
            !name.isEmpty())
            item->setIcon(1, icon(name));
        if (!m_drive.replay())
            scrollToItem(item);
    }
}

} // namespace ww
