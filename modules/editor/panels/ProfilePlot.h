#pragma once

#include "editor/Workspace.h"
#include "editor/tools/Gesture.h"

#include <QWidget>

namespace ww {

/// Draws a line's profile, and lets its changes of gradient be dragged, added and removed.
class ProfilePlot final : public QWidget
{
    Q_OBJECT

public:
    explicit ProfilePlot(Workspace& workspace);

    /// The line that was last selected, or that the selection stands on; else the first. May be the null object.
    [[nodiscard]] Object line() const;
    void showAll();
    /// Of a distance and a height.
    [[nodiscard]] QPointF toPixel(const Vec2& point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] Vec2 fromPixel(const QPointF& pixel) const;
    /// Its own, or else those that it would get at the first drag.
    [[nodiscard]] std::vector<Vec2> grades() const;
    [[nodiscard]] std::optional<std::size_t> gradeAt(const QPointF& pixel) const;
    void followSelection();
    void survey();
    void paintAxes(QPainter& painter) const;
    void paintGrades(QPainter& painter) const;

    Workspace& m_workspace;
    QString m_lineId;
    std::optional<Range> m_zoom;
    Box m_view{Vec3(0.0), Vec3(1.0)}; ///< Distances in x, and heights in y.
    std::vector<Vec2> m_ground;
    std::vector<Vec2> m_rail;
    std::vector<Vec2> m_fitted;
    GesturePtr m_gesture;
    Worker m_worker;
};

} // namespace ww
