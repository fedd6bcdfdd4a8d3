#pragma once

#include "input/Controls.h"
#include "play/Drive.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QQuickWidget;

namespace ww {

class DisplayPane;
class DriveInput;
class History;
class Notice;
class Speaker;
class Viewport;

/// A viewport that a world can be driven in. While it is, the stage takes the viewport's input, runs the clock, and
/// shows the driver's desk under it.
class Stage final : public QWidget
{
    Q_OBJECT

public:
    explicit Stage(QList<Role> roles, QWidget* parent = nullptr);
    ~Stage() override;

    [[nodiscard]] Viewport& viewport() const { return *m_viewport; }
    [[nodiscard]] Notice& notice() const { return *m_notice; }
    Controls& controls() { return m_controls; }
    /// Pauses a drive, and shows the rebinding dialog. See ControlsDialog for `history`.
    void showControls(History* history = nullptr);
    /// Null unless a drive is on.
    [[nodiscard]] Drive* drive() const { return m_drive.get(); }

    /// Fails if the world has errors, or nothing to drive.
    Status start(const WorldPtr& world);
    void restart();
    /// See Drive::stepOnce(). It ends the briefing too.
    void stepOnce();
    /// The viewport shows the world as it stands again. Its camera is the caller's to put back.
    void stop();

Q_SIGNALS:
    /// A drive has started, stopped, or been paused or resumed.
    void stateChanged();

private:
    void clearDrive();
    void endBriefing();
    void tick();
    void showFrame();
    void showEnd();

    QList<Role> m_roles;
    Controls m_controls;
    Viewport* m_viewport;
    Notice* m_notice;
    std::unique_ptr<Drive> m_drive;
    std::unique_ptr<QQuickWidget> m_desk;
    std::unique_ptr<DisplayPane> m_display;
    std::unique_ptr<Speaker> m_speaker;
    std::unique_ptr<DriveInput> m_input;
    QTimer m_frames;
    QElapsedTimer m_clock;

    bool m_isBriefing = false;
};

} // namespace ww
