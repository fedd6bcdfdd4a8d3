#pragma once

#include "editor/view/Navigator.h"
#include "input/Controls.h"
#include "input/InputRouter.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;

namespace ww {

/// Turns mouse and key events into a navigator's moves.
class CameraControl final : public QObject
{
    Q_OBJECT

public:
    explicit CameraControl(Navigator& navigator);

    /// Adds the map of the keys that fly, and follows its bindings.
    void flyBy(Controls& controls);
    /// Returns whether the event was the camera's.
    bool take(QEvent& event);
    /// Lets go of all keys and buttons.
    void release();
    [[nodiscard]] bool isDragging() const { return m_drag != Drag::None; }

Q_SIGNALS:
    void moved();
    /// The right button went down and up again without moving the camera.
    void contextClicked(const QPoint& position);

private:
    enum class Drag { None, Orbit, Pan };

    bool takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    void fly();
    [[nodiscard]] Vec3 direction() const;

    Navigator& m_navigator;
    Drag m_drag = Drag::None;
    Vec3 m_held{0.0};
    Vec2 m_last{0.0};
    bool m_hasMoved = false;
    InputRouter m_keys;
    QTimer m_flight;
    QElapsedTimer m_clock;
};

} // namespace ww
