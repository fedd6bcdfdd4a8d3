#pragma once

#include <QElapsedTimer>
#include <QPointF>

#include <optional>

class QKeyEvent;
class QPainter;
class QWidget;

namespace ww {

/// A mouse for those who have only keys. Space brings it up in the middle of a view, and is then its left button. The
/// arrows move it, and + and − are its wheel.
class KeyPointer
{
public:
    /// It sends mouse events to the view.
    explicit KeyPointer(QWidget& view) : m_view(view) {}

    /// Gives whether the key was one of its own.
    bool take(const QKeyEvent& event);
    [[nodiscard]] const std::optional<QPointF>& position() const { return m_position; }
    void hide();
    void paint(QPainter& painter) const;

private:
    void move(const QPointF& way, const QKeyEvent& event);
    void setDown(bool isDown, Qt::KeyboardModifiers modifiers);

    QWidget& m_view;
    std::optional<QPointF> m_position;
    bool m_isDown = false;
    double m_step = 0.0;
    QElapsedTimer m_sinceClick; ///< Invalid once it has moved.
};

} // namespace ww
