#include "editor/view/CameraControl.h"

#include "editor/tools/Gesture.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace ww {
namespace {

Vec3 flightOf(int key)
{
    static const QHash<int, Vec3> directions{
        {Qt::Key_W, {0, 1, 0}},     {Qt::Key_S, {0, -1, 0}},     {Qt::Key_D, {1, 0, 0}},
        {Qt::Key_A, {-1, 0, 0}},    {Qt::Key_E, {0, 0, 1}},      {Qt::Key_Q, {0, 0, -1}},
        {Qt::Key_Up, {0, 1, 0}},    {Qt::Key_Down, {0, -1, 0}},  {Qt::Key_Right, {1, 0, 0}},
        {Qt::Key_Left, {-1, 0, 0}}, {Qt::Key_PageUp, {0, 0, 1}}, {Qt::Key_PageDown, {0, 0, -1}}};
    return directions.value(key, Vec3(0.0));
}

} // namespace

CameraControl::CameraControl(Navigator& navigator) : m_navigator(navigator)
{
    m_flight.setInterval(16);
    connect(&m_flight, &QTimer::timeout, this, &CameraControl::fly);
}

bool CameraControl::take(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return takeMouse(static_cast<QMouseEvent&>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(static_cast<QKeyEvent&>(event));
    case QEvent::Wheel: {
        const auto& wheel = static_cast<QWheelEvent&>(event);
        m_navigator.zoom(toVector(wheel.position()), wheel.angleDelta().y() / 120.0);
        Q_EMIT moved();
        return true;
    }
    default:
        return false;
    }
}

void CameraControl::release()
{
    m_drag = Drag::None;
    m_keys.clear();
    m_flight.stop();
}

bool CameraControl::takeMouse(const QMouseEvent& event)
{
    const Vec2 position = toVector(event.position());
    if (event.isBeginEvent() || event.type() == QEvent::MouseButtonDblClick) {
        if (event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::AltModifier))
            return isDragging();
        m_drag = event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::ShiftModifier) ? Drag::Pan
                                                                                                     : Drag::Orbit;
        m_held = m_navigator.pointAt(position);
        m_last = position;
        m_hasMoved = false;
        return true;
    }
    if (!isDragging())
        return false;
    if (event.type() == QEvent::MouseButtonRelease) {
        m_drag = Drag::None;
        if (!m_hasMoved && event.button() == Qt::RightButton)
            Q_EMIT contextClicked(event.position().toPoint());
        return true;
    }
    m_hasMoved = m_hasMoved || glm::distance(position, m_last) >= Gesture::dragDistance;
    if (!m_hasMoved)
        return true;
    if (m_drag == Drag::Pan)
        m_navigator.pan(m_held, position);
    else
        m_navigator.orbit(m_held, position - m_last);
    m_last = position;
    Q_EMIT moved();
    return true;
}

bool CameraControl::takeKey(const QKeyEvent& event)
{
    if (flightOf(event.key()) == Vec3(0.0))
        return false;
    if (event.isAutoRepeat())
        return true;
    if (event.type() == QEvent::KeyRelease) {
        fly();
        m_keys.remove(event.key());
    } else if (!event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        m_keys << event.key();
    }
    m_clock.start();
    if (m_keys.isEmpty())
        m_flight.stop();
    else
        m_flight.start();
    return true;
}

void CameraControl::fly()
{
    if (m_keys.isEmpty())
        return;
    Vec3 direction(0.0);
    for (const int key : std::as_const(m_keys))
        direction += flightOf(key);
    const double seconds = std::min(static_cast<double>(m_clock.restart()) / 1000.0, 0.25);
    m_navigator.fly(direction * (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 3.0 : 1.0),
                    seconds);
    // In flight the right button steers, instead of circling a point that has been left behind.
    m_held = m_drag == Drag::Orbit ? m_navigator.camera().pose.position : m_held;
    m_hasMoved = true;
    Q_EMIT moved();
}

} // namespace ww
