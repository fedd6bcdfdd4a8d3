#include "editor/window/DrivePanels.h"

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
        QWidget* panel = plugin->makeDrivePanel(*drive);
        if (!panel)
            continue;
        QDockWidget* dock = m_docks.emplace_back(new QDockWidget(panel->windowTitle(), &m_window));
        dock->setObjectName("drivePanel");
        dock->setWidget(panel);
        m_window.addDockWidget(Qt::TopDockWidgetArea, dock);
        dock->setVisible(panel->property("startsShown").toBool());
    }
}

void DrivePanels::clear()
{
    qDeleteAll(std::exchange(m_docks, {}));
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
