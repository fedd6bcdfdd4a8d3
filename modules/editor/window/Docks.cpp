#include "editor/window/Docks.h"

#include "core/Tr.h"
#include "editor/panels/PluginPanel.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>

namespace ww {
namespace {

/// A dock is in sight for a moment before it goes behind a tab, which would wake its panel for nothing. While this
/// lasts the docks are silent, and at its end each says how it has come to stand.
class Rearranging
{
public:
    Rearranging(const QMainWindow& window, const QList<QDockWidget*>& docks) : m_window(window)
    {
        for (QDockWidget* dock : docks) {
            if (!dock->blockSignals(true))
                m_silenced << dock;
        }
    }

    ~Rearranging()
    {
        if (!m_silenced.isEmpty())
            m_window.layout()->activate();
        for (QDockWidget* dock : std::as_const(m_silenced)) {
            dock->blockSignals(false);
            // Qt keeps the docks behind a tab outside the window.
            Q_EMIT dock->visibilityChanged(dock->isVisible() && (dock->isFloating() || dock->geometry().right() >= 0));
        }
    }

    Q_DISABLE_COPY_MOVE(Rearranging)

private:
    const QMainWindow& m_window;
    QList<QDockWidget*> m_silenced;
};

} // namespace

Docks::Docks(QMainWindow& window, const Panels& panels)
    : m_window(window)
    , m_panels(panels)
    , m_workspaces{{{}, Tr::tr("All panels")}, {"terrain", Tr::tr("Terrain")}, {"lines", Tr::tr("Tracks and roads")}}
    , m_workspace(QSettings().value("workspace").toString())
    , m_layout(QSettings().value("layout").toByteArray())
{
    const auto add = [this](QWidget* panel, const QString& name, const QString& title, const QString& job = {}) {
        auto* dock = new QDockWidget(title, &m_window);
        dock->setObjectName(name);
        dock->setWidget(panel);
        m_window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        dock->hide();
        // Qt would put it back behind the tab that has taken its place.
        QObject::connect(dock, &QDockWidget::topLevelChanged, dock, &QWidget::raise, Qt::QueuedConnection);
        m_docks << dock;
        m_jobs.insert(dock, job);
    };
    window.setDockNestingEnabled(true);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    add(panels.outline, "outlineDock", Tr::tr("Outline"));
    add(panels.library, "libraryDock", Tr::tr("Library"));
    add(panels.properties, "propertiesDock", Tr::tr("Properties"));
    add(panels.graph, "graphDock", Tr::tr("Terrain"), "terrain");
    add(panels.profile, "profileDock", Tr::tr("Profile"), "lines");
    for (PluginPanel* panel : panels.ofPlugins) {
        add(panel, panel->objectName() + "Dock", panel->windowTitle(), panel->job.key);
        if (!panel->job.label.isEmpty() && std::ranges::count(m_workspaces, panel->job.key, &Choice::key) == 0)
            m_workspaces << panel->job;
    }
    m_workspaces << Choice{"exercises", Tr::tr("Exercises")} << Choice{"review", Tr::tr("Review")};
    add(panels.exercises, "exercisesDock", Tr::tr("Exercises"), "exercises");
    add(panels.tests, "testsDock", Tr::tr("Tests"), "exercises");
    add(panels.changes, "changesDock", Tr::tr("Changes", "noun"), "review");
    add(panels.problems, "problemsDock", Tr::tr("Problems"));
}

QDockWidget& Docks::of(const QWidget& panel)
{
    return *static_cast<QDockWidget*>(panel.parentWidget());
}

void Docks::reveal(const QWidget& panel) const
{
    if (m_isShown) {
        of(panel).show();
        of(panel).raise();
    }
}

void Docks::setWorkspace(const QString& key)
{
    m_workspace = key;
    QSettings().setValue("workspace", key);
    if (!m_isShown)
        return;
    const Rearranging quietly(m_window, m_docks);
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->setVisible(key.isEmpty() || m_jobs[dock].isEmpty() || m_jobs[dock] == key);
    const auto first = std::ranges::find(m_docks, key.isEmpty() ? "terrain" : key,
                                         [this](const QDockWidget* dock) { return m_jobs[dock]; });
    if (first != m_docks.end())
        (*first)->raise();
}

void Docks::setShown(bool isShown)
{
    if (isShown == m_isShown)
        return;
    remember();
    m_isShown = isShown;
    const Rearranging quietly(m_window, m_docks);
    for (QDockWidget* dock : std::as_const(m_docks)) {
        dock->toggleViewAction()->setEnabled(isShown);
        if (!isShown)
            dock->hide();
    }
    if (isShown && !m_window.restoreState(m_layout, static_cast<int>(m_docks.size())))
        resetLayout();
}

void Docks::resetLayout()
{
    const Rearranging quietly(m_window, m_docks);
    const auto place = [this](const QWidget* panel, Qt::DockWidgetArea area) {
        of(*panel).setFloating(false);
        m_window.addDockWidget(area, &of(*panel));
        of(*panel).show();
        return &of(*panel);
    };
    QDockWidget* outline = place(m_panels.outline, Qt::LeftDockWidgetArea);
    QDockWidget* library = place(m_panels.library, Qt::LeftDockWidgetArea);
    QDockWidget* properties = place(m_panels.properties, Qt::RightDockWidgetArea);
    QDockWidget* graph = place(m_panels.graph, Qt::BottomDockWidgetArea);
    for (const QWidget* panel : QList{m_panels.profile}
                                    + QWidgetList(m_panels.ofPlugins.begin(), m_panels.ofPlugins.end())
                                    + QList{m_panels.exercises, m_panels.tests, m_panels.changes, m_panels.problems})
        m_window.tabifyDockWidget(graph, place(panel, Qt::BottomDockWidgetArea));
    setWorkspace(m_workspace);
    m_window.resizeDocks({outline, properties}, {230, 320}, Qt::Horizontal);
    m_window.resizeDocks({outline, library, graph},
                         {m_window.height() - 430, 340, std::clamp(m_window.height() * 3 / 10, 220, 300)},
                         Qt::Vertical);
}

void Docks::remember()
{
    if (!m_isShown)
        return;
    // The count is its version, because a layout that lacks a dock would leave that nowhere.
    m_layout = m_window.saveState(static_cast<int>(m_docks.size()));
    QSettings().setValue("layout", m_layout);
}

} // namespace ww
