#pragma once

#include "document/Property.h"

#include <QByteArray>
#include <QHash>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace ww {

class PluginPanel;

/// The studio's docks: where they start, where the user has put them, and their absence while nothing is edited.
class Docks
{
public:
    struct Panels {
        QWidget* outline;
        QWidget* library;
        QWidget* properties;
        QWidget* graph;
        QWidget* profile;
        QWidget* exercises;
        QWidget* tests;
        QWidget* changes;
        QWidget* problems;
        QList<PluginPanel*> ofPlugins;
    };

    /// They start hidden.
    Docks(QMainWindow& window, const Panels& panels);

    [[nodiscard]] const QList<QDockWidget*>& all() const { return m_docks; }
    [[nodiscard]] static QDockWidget& of(const QWidget& panel);
    /// Opens a panel's dock, and brings it to the front of its tabs.
    void reveal(const QWidget& panel) const;

    /// Each shows only the panels for one job. The first, whose key is empty, shows all.
    [[nodiscard]] const QList<Choice>& workspaces() const { return m_workspaces; }
    [[nodiscard]] const QString& workspace() const { return m_workspace; }
    void setWorkspace(const QString& key);

    void setShown(bool isShown);
    void resetLayout();
    /// Writes the layout to the settings.
    void remember();

private:
    QMainWindow& m_window;
    Panels m_panels;
    QList<QDockWidget*> m_docks;
    QList<Choice> m_workspaces;
    QHash<const QDockWidget*, QString> m_jobs;
    QString m_workspace;
    QByteArray m_layout; ///< As it was when the docks were last shown.
    bool m_isShown = false;
};

} // namespace ww
