#pragma once

#include "editor/graph/Canvas.h"
#include "editor/panels/PluginPanel.h"
#include "systems/editor/DiagramTool.h"

class QBoxLayout;
class QMenu;

namespace ww::systems {

class ScopeList;

/// The diagram of stocks and flows, and the commands beside it.
class DiagramPanel final : public PluginPanel
{
    Q_OBJECT

public:
    explicit DiagramPanel(Workspace& workspace);

    [[nodiscard]] const DiagramModel& model() const { return m_model; }

private:
    [[nodiscard]] QWidget* makeButtons();
    [[nodiscard]] Canvas::Owner owner();
    /// Only what is not on the bar, unless it `isWhole`.
    void showMenu(const QPointF& pixel, bool isWhole);
    void add(const ObjectType& type, const QPointF& pixel);
    [[nodiscard]] QPointF middle() const;
    [[nodiscard]] GesturePtr press(const Pointer& pointer);
    bool takeKey(const QKeyEvent& event);
    void refresh();
    void followSelection();
    void showMistakes();

    Workspace& m_workspace;
    DiagramModel m_model;
    DiagramTool m_tool{m_workspace, m_model};
    ScopeList* m_scopes;
    QBoxLayout* m_column;
    QList<QAction*> m_arranging;
    std::unique_ptr<Canvas> m_canvas; ///< Made when the panel is first seen.
};

} // namespace ww::systems
