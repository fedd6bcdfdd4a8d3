#include "editor/view/CameraControl.h"

#include "editor/tools/Gesture.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace ww {

CameraControl::CameraControl(Navigator& navigator) : m_navigator(navigator)
{
    m_flight.setInterval(16);
    connect(&m_flight, &QTimer::timeout, this, &CameraControl::fly);
}

void CameraControl::flyBy(Controls& controls)
{
    const Action move{"flight.move", tr("Fly"), Action::Kind::Axis2D, steeringKeys()};
    const Action rise{"flight.rise", tr("Rise"), Action::Kind::Axis,
                      movedBy(Qt::Key_E, Qt::Key_Q) + movedBy(Qt::Key_PageUp, Qt::Key_PageDown)};
    connect(&controls, &Controls::changed, this,
            [this, &controls] { m_keys.setMaps({*mapOf(controls.maps(), "flight.move")}); });
    controls.addMaps({{"flight", tr("Flight in the studio"), {move, rise}, ActionMap::InView}});
}

Vec3 CameraControl::direction() const
{
    return {m_keys.value("flight.move"), m_keys.value("flight.move", true), m_keys.value("flight.rise")};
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
    m_keys.releaseAll();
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
    if (event.isAutoRepeat())
        return m_flight.isActive();
    fly();
    const Input key = Keyboard::keyOf(event);
    const bool isBound = event.type() == QEvent::KeyPress ? m_keys.press(key) : m_keys.release(key);
    m_clock.start();
    direction() == Vec3(0.0) ? m_flight.stop() : m_flight.start();
    return isBound;
}

void CameraControl::fly()
{
    if (direction() == Vec3(0.0))
        return;
    const double seconds = std::min(static_cast<double>(m_clock.restart()) / 1000.0, 0.25);
    m_navigator.fly(direction() * (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 3.0 : 1.0),
                    seconds);
    // In flight the right button steers, instead of circling a point that has been left behind.
    m_held = m_drag == Drag::Orbit ? m_navigator.camera().pose.position : m_held;
    m_hasMoved = true;
    Q_EMIT moved();
}

} // namespace ww
