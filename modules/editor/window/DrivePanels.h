#pragma once

#include "editor/EditorPlugin.h"

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace ww {

/// The plugins' panels for an instructor, docked over the view for as long as a drive lasts.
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

private:
    void clear();

    QMainWindow& m_window;
    QList<const EditorPlugin*> m_plugins;
    const Drive* m_drive = nullptr;
    QList<QDockWidget*> m_docks;
};

} // namespace ww
