#pragma once

#include "editor/Workspace.h"

#include <QWidget>

namespace ww::planet {

/// The planet in small, with north up and the place under the camera in the middle. A click or a drag takes the camera
/// elsewhere, and so do the arrow keys.
class Globe final : public QWidget
{
    Q_OBJECT

public:
    explicit Globe(Workspace& workspace);

    /// Draws the present world's picture, on a worker.
    void follow();
    [[nodiscard]] bool hasPicture() const { return !m_portrait.isNull(); }
    /// Nothing for a place on the far side.
    [[nodiscard]] std::optional<QPointF> pixelOf(const LonLat& place) const;

Q_SIGNALS:
    void chosen(const ww::LonLat& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double radius() const { return std::min(width(), height()) / 2.0 - 3.0; }
    [[nodiscard]] LonLat middle() const;
    /// Right, up and out of the screen, as the planet's directions.
    [[nodiscard]] glm::dmat3 axes() const;
    void turnBy(const QPointF& degrees);
    [[nodiscard]] QImage disc() const;

    Workspace& m_workspace;
    GroundPtr m_portrayed;
    QImage m_portrait;
    QPointF m_pointer;
    bool m_isDragged = false;
    Worker m_worker;
};

} // namespace ww::planet
