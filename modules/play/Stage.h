#pragma once

#include "input/Controls.h"
#include "play/Drive.h"
#include "world/runs/RunFolder.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QQuickWidget;

namespace ww {

class DisplayPane;
class DriveInput;
class History;
class Hud;
class Notice;
class Speaker;
class Timeline;
class Viewport;

/// What is to be driven. Each attempt at it gets a seed of its own.
struct Sitting {
    WorldPtr world;
    QString exercise; ///< Its id; empty for a free drive.
    QString student;
    QString startAt; ///< The id of a place, if not the exercise's own start.
};

/// A viewport that a world can be driven in, or a run replayed. Meanwhile the stage takes the viewport's input, runs
/// the clock, records, and shows the driver's desk under it.
class Stage final : public QWidget
{
    Q_OBJECT

public:
    Stage(const Registry& registry, QList<Role> roles, RunFolder runs);
    ~Stage() override;

    [[nodiscard]] Viewport& viewport() const { return *m_viewport; }
    [[nodiscard]] Notice& notice() const { return *m_notice; }
    /// A student must not write in the instructor's name.
    void allowComments() { m_allowsComments = true; }
    Controls& controls() { return m_controls; }
    RunFolder& runs() { return m_runs; }
    /// Pauses a drive, and shows the rebinding dialog. See ControlsDialog for `history`.
    void showControls(History* history = nullptr);
    /// Makes room for a menu of this width at its left. Meanwhile the desk is hidden, and controllers do not reach the
    /// drive.
    void setCovered(int width);

    /// Null unless a drive or a replay is on.
    [[nodiscard]] Drive* drive() const { return m_drive.get(); }
    /// Whether the clock still waits for go(), or for a control to be touched.
    [[nodiscard]] bool isWaiting() const { return m_isWaiting; }
    /// Whether an exam is under way, which must not be paused or restarted.
    [[nodiscard]] bool isExamining() const
    {
        return m_drive && m_drive->isExam() && !m_drive->isShared() && !m_isWaiting && !m_drive->run().isOver();
    }

    /// Fails if the world has errors, or nothing to drive. If the user cancels a long start, nothing changes.
    Status start(const Sitting& sitting);
    void go();
    /// Another attempt at what is driven or replayed.
    void restart();
    /// See Drive::stepOnce().
    void stepOnce();
    /// Ends the drive here, as if it were over.
    void giveUp();
    /// The viewport shows the world as it stands again. Its camera is the caller's to put back.
    void stop();

    /// Shows a class's run, which is under way.
    void share(std::unique_ptr<Run> run);
    /// Shows a replay, paused at a tick. Fails if it has no seat.
    Status watch(std::unique_ptr<Replay> replay, Tick at = 0);
    /// These act on the present run, and show their own failures.
    void watchThisRun();
    void takeOver();
    void showReport();

Q_SIGNALS:
    /// A drive has started, stopped, or been paused or resumed.
    void stateChanged();
    /// A drive waits for its briefing to be read.
    void briefingDue();
    /// A drive is over, and its recording is closed.
    void ended();

private:
    [[nodiscard]] std::unique_ptr<QQuickWidget> addPanel(const QString& file, const char* name, QObject& subject,
                                                         int height);
    void present(std::unique_ptr<Run> run);
    void clearDrive();
    void act(const Action& action, double value);
    void comment();
    void exportTrace();
    void complain(const Problem& problem);
    void tick();
    void showFrame();

    const Registry& m_registry;
    QList<Role> m_roles;
    RunFolder m_runs;
    Controls m_controls;
    Viewport* m_viewport;
    Notice* m_notice;
    Sitting m_sitting;
    std::unique_ptr<Drive> m_drive;
    std::unique_ptr<Timeline> m_timeline;
    std::unique_ptr<QQuickWidget> m_timelineView;
    std::unique_ptr<QQuickWidget> m_desk;
    std::unique_ptr<Hud> m_hud;
    std::unique_ptr<DisplayPane> m_display;
    std::unique_ptr<Speaker> m_speaker;
    std::unique_ptr<DriveInput> m_input;
    QTimer m_frames;
    QElapsedTimer m_clock;
    bool m_isWaiting = false;
    bool m_isCovered = false;
    bool m_allowsComments = false;
    /// Of a run that was never begun. The next gets it, so that going back draws nothing new.
    std::optional<std::uint64_t> m_unusedSeed;
    bool m_hasComplained = false;
};

} // namespace ww
