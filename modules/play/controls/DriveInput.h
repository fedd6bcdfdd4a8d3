#pragma once

#include "input/Controls.h"

#include <QPointF>

class QLabel;
class QMouseEvent;

namespace ww {

class Drive;
class Viewport;

/// Hands a viewport's keys and mouse, and the controllers, to a drive. A line at the foot of the viewport says what a
/// person has to do about a controller.
class DriveInput final : public QObject
{
    Q_OBJECT

public:
    /// Controllers count only while `hasFocus`.
    DriveInput(Drive& drive, Controls& controls, Viewport& viewport, std::function<bool()> hasFocus);
    ~DriveInput() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct HeldLever {
        QString action;
        double start;
        double startY;
    };

    bool takeMouse(const QMouseEvent& event);
    void takeWheel(int angle);
    void takeDevice(const Input& input, double value, int device);
    void lose(const Device& device);
    void rebind();
    [[nodiscard]] QString advice() const;
    void showAdvice();

    Drive& m_drive;
    Controls& m_controls;
    Viewport& m_viewport;
    std::function<bool()> m_hasFocus;
    std::unique_ptr<QLabel> m_advice;
    QPointF m_lastMouse;
    QPointF m_pressed;
    int m_wheelAngle = 0;
    std::optional<HeldLever> m_held;
    QSet<int> m_used;
    QString m_lost;    ///< The name of the device that paused the drive.
    QString m_unbound; ///< The name of one that has just been tried, and does nothing.
    QTimer m_unboundExpiry;
    qint64 m_lostExpiry = 0; ///< The tick until which an exam, which cannot pause, tells of it.
};

} // namespace ww
