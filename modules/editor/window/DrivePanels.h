#pragma once

#include "editor/EditorPlugin.h"

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace ww {

/// The event log, the values, and the plugins' panels for an instructor, docked around the view for as long as a drive
/// lasts.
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
    enum Aid { Log, Values };
    /// It stays so for later drives.
    void showAid(Aid aid, bool isShown);
    [[nodiscard]] bool showsAid(Aid aid) const { return m_showsAids.at(aid); }

private:
    QDockWidget* addDock(QWidget& panel, Qt::DockWidgetArea area);
    void clear();

    QMainWindow& m_window;
    QList<const EditorPlugin*> m_plugins;
    const Drive* m_drive = nullptr;
    QList<QDockWidget*> m_docks;
    QList<QDockWidget*> m_aids;
    std::array<bool, 2> m_showsAids{};
};

} // namespace ww
