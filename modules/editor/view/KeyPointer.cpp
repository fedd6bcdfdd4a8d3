#include "editor/view/KeyPointer.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QWidget>

namespace ww {

bool KeyPointer::take(const QKeyEvent& event)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        if (event.isAutoRepeat())
            return true;
        if (m_position)
            setDown(isPress, event.modifiers());
        else if (isPress)
            m_position = QRectF(m_view.rect()).center();
        move({}, event);
        return true;
    }
    if (!m_position || !isPress)
        return false;
    static const QHash<int, QPointF> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (ways.contains(event.key())) {
        m_sinceClick.invalidate();
        move(ways[event.key()], event);
        return true;
    }
    if (event.key() != Qt::Key_Plus && event.key() != Qt::Key_Minus)
        return false;
    QWheelEvent wheel(*m_position, m_view.mapToGlobal(*m_position), {}, {0, event.key() == Qt::Key_Plus ? 120 : -120},
                      Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&m_view, &wheel);
    return true;
}

void KeyPointer::hide()
{
    m_position.reset();
    m_isDown = false;
    m_sinceClick.invalidate();
}

void KeyPointer::move(const QPointF& way, const QKeyEvent& event)
{
    constexpr double least = 5.0;
    constexpr double most = 30.0;
    if (!m_position)
        return;
    m_step = event.isAutoRepeat() ? std::min(m_step + 1.0, most) : least;
    const QPointF at(std::clamp(m_position->x() + way.x() * m_step, 0.0, m_view.width() - 1.0),
                     std::clamp(m_position->y() + way.y() * m_step, 0.0, m_view.height() - 1.0));
    m_position = at;
    QMouseEvent moved(QEvent::MouseMove, at, m_view.mapToGlobal(at), Qt::NoButton,
                      m_isDown ? Qt::LeftButton : Qt::NoButton, event.modifiers() & ~Qt::KeypadModifier);
    QApplication::sendEvent(&m_view, &moved);
}

void KeyPointer::setDown(bool isDown, Qt::KeyboardModifiers modifiers)
{
    if (std::exchange(m_isDown, isDown) == isDown || !m_position)
        return;
    QEvent::Type type = isDown ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease;
    if (isDown && m_sinceClick.isValid() && !m_sinceClick.hasExpired(QApplication::doubleClickInterval())) {
        type = QEvent::MouseButtonDblClick;
        m_sinceClick.invalidate();
    } else if (isDown) {
        m_sinceClick.start();
    }
    QMouseEvent button(type, *m_position, m_view.mapToGlobal(*m_position), Qt::LeftButton,
                       isDown ? Qt::LeftButton : Qt::NoButton, modifiers);
    QApplication::sendEvent(&m_view, &button);
}

void KeyPointer::paint(QPainter& painter) const
{
    if (!m_position)
        return;
    for (const QPen& pen : {QPen(Qt::black, 4.0), QPen(Qt::white, 2.0)}) {
        painter.setPen(pen);
        for (const QPointF& way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(*m_position + 6.0 * way, *m_position + 16.0 * way);
    }
}

} // namespace ww
