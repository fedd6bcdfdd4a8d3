#pragma once

#include "editor/graph/Canvas.h"
#include "editor/graph/GraphTool.h"

namespace ww {

/// The terrain's node graph: its canvas, and the commands beside it.
class GraphPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit GraphPanel(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] const GraphModel& model() const { return m_model; }
    [[nodiscard]] QQuickWidget& canvas() const { return *m_canvas; }
    [[nodiscard]] QSize sizeHint() const override { return {600, 230}; }

Q_SIGNALS:
    /// A number has been clicked, and the user wants to type it.
    void typingRequested(const QString& propertyKey);

private:
    [[nodiscard]] QWidget* makeButtons();
    bool takeKey(const QKeyEvent& event);
    void followPreview();
    [[nodiscard]] Canvas::Owner owner();
    void showSearch(const QPoint& globalPosition, const QPointF& point);

    Workspace& m_workspace;
    GraphModel m_model;
    GraphTool m_tool{m_workspace, m_model};
    std::unique_ptr<Canvas> m_canvas;
    QAction* m_preview = nullptr;
};

} // namespace ww
