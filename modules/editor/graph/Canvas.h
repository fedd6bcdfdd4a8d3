#pragma once

#include "editor/graph/CanvasModel.h"
#include "editor/tools/Gesture.h"

#include <QQuickWidget>

class QToolBar;

namespace ww {

/// The node canvas. It pans, zooms and runs gestures, and asks its owner what lies under the pointer.
class Canvas final : public QQuickWidget
{
    Q_OBJECT

public:
    /// Any may be empty.
    struct Owner {
        std::function<GesturePtr(const Pointer&)> press;
        std::function<void(const QPointF& pixel)> showMenu;
        std::function<Qt::CursorShape(const Vec2& pixel)> cursorAt;
        std::function<QString(const Vec2& pixel)> tipAt;
        std::function<bool(const QKeyEvent&)> takeKey;
    };

    /// The QML `file` gets the model as its `graph`. The model must outlive the canvas.
    Canvas(const QString& file, CanvasModel& model, Owner owner, QWidget* parent);

    /// Shows all nodes. Until the user pans or zooms, they stay in view as the canvas changes.
    void fit();
    void keepFitting() { m_fitsAll = true; }
    void holdStill() { m_fitsAll = false; }
    /// Pans, if a place on the canvas is out of sight.
    void reveal(const QPointF& point);

    /// For the commands beside a canvas.
    [[nodiscard]] static QToolBar* makeBar(const QString& objectName);
    /// Adds a button with the icon `name`. Its key works anywhere in `panel`.
    static QAction* addCommand(QWidget& panel, QToolBar& bar, const QString& name, const QString& text, Qt::Key key,
                               const QString& tip, const std::function<void()>& run);

protected:
    bool event(QEvent* event) override;
    /// Its scene has nothing to stop at, and must not keep Tab.
    bool focusNextPrevChild(bool isNext) override
    {
        return QWidget::focusNextPrevChild(isNext); // NOLINT(bugprone-parent-virtual-call)
    }

private:
    void press(const QMouseEvent& event);
    void hover(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    void endGesture();
    void followTheme();

    CanvasModel& m_model;
    Owner m_owner;
    GesturePtr m_gesture;
    bool m_fitsAll = true;
};

} // namespace ww
