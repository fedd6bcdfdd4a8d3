#include "editor/window/DrivePanels.h"

#include "editor/panels/EventLog.h"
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
    for (const EditorPlugin* plugin : std::as_const(m_plugins)) {
        if (QWidget* panel = plugin->makeDrivePanel(*drive))
            m_docks.emplace_back(addDock(*panel, Qt::TopDockWidgetArea))
                ->setVisible(panel->property("startsShown").toBool());
    }
    m_log = addDock(*new EventLog(*drive), Qt::RightDockWidgetArea);
    m_log->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    m_log->setVisible(m_showsLog);
}

QDockWidget* DrivePanels::addDock(QWidget& panel, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(panel.windowTitle(), &m_window);
    dock->setObjectName("drivePanel");
    dock->setWidget(&panel);
    m_window.addDockWidget(area, dock);
    return dock;
}

void DrivePanels::showLog(bool isShown)
{
    m_showsLog = isShown;
    if (m_log)
        m_log->setVisible(isShown);
}

void DrivePanels::clear()
{
    qDeleteAll(std::exchange(m_docks, {}));
    delete std::exchange(m_log, nullptr);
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
