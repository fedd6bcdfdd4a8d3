#include "editor/window/DrivePanels.h"

#include "editor/panels/EventLog.h"
#include "editor/panels/WatchPanel.h"
#include "play/Drive.h"

#include <QDockWidget>
#include <QMainWindow>

namespace ww {

DrivePanels::~DrivePanels()
{
    clear();
}

void DrivePanels::follow(Drive* drive)
{
    if (!drive || drive == m_drive)
        return;
    m_drive = drive;
    connect(drive, &Drive::closing, this, &DrivePanels::clear);
    // Of a replay that cannot be simulated again, only the events are true.
    const bool isSimulated = !drive->replay() || drive->replay()->isFaithful();
    for (const EditorPlugin* plugin : isSimulated ? m_plugins : QList<const EditorPlugin*>()) {
        if (QWidget* panel = plugin->makeDrivePanel(*drive))
            m_docks.emplace_back(addDock(*panel, Qt::TopDockWidgetArea))
                ->setVisible(panel->property("startsShown").toBool() && !drive->replay() && !drive->isExam());
    }
    m_aids << addDock(*new EventLog(*drive), Qt::RightDockWidgetArea);
    if (isSimulated)
        m_aids << addDock(*new WatchPanel(*drive), Qt::RightDockWidgetArea);
    for (qsizetype aid = 0; aid < m_aids.size(); ++aid) {
        m_aids[aid]->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
        m_aids[aid]->setVisible(m_showsAids.at(aid));
        m_aids[aid]->widget()->setMinimumHeight(aid == Values ? 330 : 100);
    }
}

QDockWidget* DrivePanels::addDock(QWidget& panel, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(panel.windowTitle(), &m_window);
    dock->setObjectName("drivePanel");
    dock->setWidget(&panel);
    m_window.addDockWidget(area, dock);
    return dock;
}

void DrivePanels::showAid(Aid aid, bool isShown)
{
    m_showsAids.at(aid) = isShown;
    if (QDockWidget* dock = m_aids.value(aid))
        dock->setVisible(isShown);
}

void DrivePanels::clear()
{
    qDeleteAll(std::exchange(m_docks, {}));
    qDeleteAll(std::exchange(m_aids, {}));
    m_drive = nullptr;
}

void DrivePanels::toggle()
{
    const bool shows = !isShown();
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->setVisible(shows);
}

bool DrivePanels::isShown() const
{
    return !std::ranges::all_of(m_docks, &QWidget::isHidden);
}

} // namespace ww
