#pragma once

#include "editor/graph/GraphTool.h"

#include <QWidget>

class QAction;
class QHelpEvent;
class QQuickWidget;

namespace ww {

/// The terrain's node graph: a Qt Quick canvas, and the input that works it.
class GraphPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit GraphPanel(Workspace& workspace, QWidget* parent = nullptr);
    ~GraphPanel() override;

    [[nodiscard]] const GraphModel& model() const { return m_model; }
    [[nodiscard]] QQuickWidget& canvas() const { return *m_canvas; }
    [[nodiscard]] QSize sizeHint() const override { return {600, 230}; }

Q_SIGNALS:
    /// A number has been clicked, and the user wants to type it.
    void typingRequested(const QString& propertyKey);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] QWidget* makeButtons();
    bool takeKey(const QKeyEvent& event);
    void followPreview();
    void press(const QMouseEvent& event);
    void hover(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void endGesture();
    bool showTip(const QHelpEvent& event);
    void showSearch(const QPoint& globalPosition, const QPointF& point);
    void fit();

    Workspace& m_workspace;
    GraphModel m_model;
    GraphTool m_tool{m_workspace, m_model};
    std::unique_ptr<QQuickWidget> m_canvas;
    QAction* m_preview = nullptr;
    GesturePtr m_gesture;
    /// Until the user has done something here, all nodes stay in view as the panel changes size.
    bool m_fitsAll = true;
};

} // namespace ww
