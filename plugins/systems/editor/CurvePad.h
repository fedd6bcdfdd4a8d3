#pragma once

#include "editor/Workspace.h"
#include "editor/tools/Gesture.h"

#include <QWidget>

namespace ww::systems {

/// Where the selected lookup curve is drawn with the mouse. It hides itself while there is none.
class CurvePad final : public QWidget
{
    Q_OBJECT

public:
    explicit CurvePad(Workspace& workspace);

    [[nodiscard]] QPointF pixelOf(const Vec2& point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void follow();
    [[nodiscard]] Object lookup() const;
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] Vec2 pointAt(const Vec2& pixel) const;

    Workspace& m_workspace;
    GesturePtr m_gesture;
    /// What the axes span. They stand still during a drag.
    Vec2 m_low{0.0};
    Vec2 m_high{1.0};
};

} // namespace ww::systems
