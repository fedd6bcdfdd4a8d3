#pragma once

#include "editor/EditorPlugin.h"

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace ww {

/// The event log and the plugins' panels for an instructor, docked around the view for as long as a drive lasts.
class DrivePanels final : public QObject
{
    Q_OBJECT

public:
    DrivePanels(QMainWindow& window, QList<const EditorPlugin*> plugins)
        : m_window(window)
        , m_plugins(std::move(plugins))
    {}
    ~DrivePanels() override;

    /// Call it whenever there may be another drive, or none.
    void follow(Drive* drive);
    void toggle();
    [[nodiscard]] bool isShown() const;
    /// It stays so for later drives.
    void showLog(bool isShown);
    [[nodiscard]] bool showsLog() const { return m_showsLog; }

private:
    QDockWidget* addDock(QWidget& panel, Qt::DockWidgetArea area);
    void clear();

    QMainWindow& m_window;
    QList<const EditorPlugin*> m_plugins;
    const Drive* m_drive = nullptr;
    QList<QDockWidget*> m_docks;
    QDockWidget* m_log = nullptr;
    bool m_showsLog = false;
};

} // namespace ww
