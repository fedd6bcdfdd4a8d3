#pragma once

#include "input/InputRouter.h"
#include "play/Console.h"
#include "play/PlayPlugin.h"
#include "render/Renderer.h"
#include "world/Views.h"
#include "world/runs/Replay.h"

#include <QtQml/qqmlregistration.h>

namespace ww {

class Controls;

/// One person at a run, driving it or watching its replay: their seat's controls and their camera. It needs no window,
/// and has no clock of its own.
class Drive : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stage makes it.")
    Q_PROPERTY(QUrl instruments READ instruments CONSTANT)
    Q_PROPERTY(QUrl display READ display CONSTANT)
    Q_PROPERTY(QObject* attendant READ console CONSTANT)
    Q_PROPERTY(bool exam READ isExam CONSTANT)
    Q_PROPERTY(bool shared READ isShared CONSTANT)
    Q_PROPERTY(bool hasCameras READ hasCameras CONSTANT)
    Q_PROPERTY(bool replaying READ isReplaying CONSTANT)
    /// The values that the seat's target publishes, by their own names, and its system's readings.
    Q_PROPERTY(QVariantMap values READ values NOTIFY advanced)
    /// By the names of actions: what they are bound to, and where each stray lever on the desk is.
    Q_PROPERTY(QVariantMap hints MEMBER m_hints NOTIFY rebound)
    Q_PROPERTY(QVariantMap strays MEMBER m_strays NOTIFY straysMoved)
    Q_PROPERTY(QString clock READ clock NOTIFY advanced)
    Q_PROPERTY(bool paused READ isPaused NOTIFY modeChanged)
    Q_PROPERTY(bool automatic READ isAutomatic NOTIFY modeChanged)
    Q_PROPERTY(bool outside READ isOutside NOTIFY modeChanged)

public:
    /// The ActionMap::mode of a replay.
    static constexpr int replayMode = -1;

    /// The run must have a seat.
    Drive(std::unique_ptr<Run> run, const QList<Role>& roles);
    ~Drive() override;

    /// The actions that every seat has, with their default bindings.
    [[nodiscard]] static ActionMaps commonMaps();
    /// Until this is called, the default bindings apply.
    void rebind(const Controls& controls);
    void showStrayLevers();
    /// The action of the lever in the cab that is at a pixel; empty if there is none.
    [[nodiscard]] QString cabLeverAt(const Camera& camera, const Vec2& pixel) const;

    /// Lets real time pass. The simulation takes as many whole steps as fit.
    void advance(double seconds);
    /// Pauses, and takes one step. An exam ignores this and the next two.
    void stepOnce();
    /// 4 times as fast as real time, then 16 times, then as usual again.
    Q_INVOKABLE void cyclePace();
    void setPaused(bool isPaused);
    [[nodiscard]] int pace() const { return m_pace; }
    /// Only a replay can.
    void seek(Tick tick);

    /// Turns the camera by a drag of the mouse, in pixels, while the look action is held.
    void look(const Vec2& pixels);
    /// Works a control on screen, by the name of its action.
    Q_INVOKABLE void set(const QString& action, double value) { m_router.set(action, value); }
    Q_INVOKABLE void trigger(const QString& action);
    /// Works one of the seat's controls that has no action. While paused, it waits for the next step.
    Q_INVOKABLE void command(const QString& control, double value);
    /// Works any object's control, as an instructor may.
    void instruct(const QString& target, const QString& control, double value);
    /// Answers the exercise's question, from 1.
    void answer(int number);

    [[nodiscard]] Run& run() const { return *m_run; }
    /// Null unless it is one.
    [[nodiscard]] Replay* replay() const { return dynamic_cast<Replay*>(m_run.get()); }
    [[nodiscard]] const Simulation& simulation() const { return m_run->simulation(); }
    /// Of a replay, also those that are still to come.
    [[nodiscard]] const QList<Event>& events() const;
    [[nodiscard]] const Role& role() const { return m_role; }
    [[nodiscard]] QUrl display() const { return m_role.display; }
    InputRouter& router() { return m_router; }
    /// Null unless the role has one.
    [[nodiscard]] Console* console() const { return m_console.get(); }
    [[nodiscard]] double ahead() const { return m_ahead; }
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Pose cameraPose() const;
    [[nodiscard]] RearView rearView() const;
    [[nodiscard]] QString cameraLabel() const { return m_cameras[m_camera].label; }
    [[nodiscard]] QUrl instruments() const { return m_role.instruments; }
    [[nodiscard]] const QVariantMap& values() const { return m_values; }
    [[nodiscard]] QString clock() const;
    [[nodiscard]] bool isExam() const { return m_run->recording().isExam && !replay(); }
    [[nodiscard]] bool isShared() const { return m_run->isShared(); }
    [[nodiscard]] bool isReplaying() const { return replay() != nullptr; }
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    [[nodiscard]] bool isAutomatic() const { return simulation().hasDriver(m_seat); }
    [[nodiscard]] bool hasCameras() const { return m_cameras.size() > 1; }
    [[nodiscard]] bool isOutside() const { return m_camera != 0; }

Q_SIGNALS:
    void advanced();
    void modeChanged();
    void cameraMoved();
    void rebound();
    void straysMoved();
    void happened(const ww::Event& event);
    /// A replay does not end; it pauses.
    void ended();
    /// It is about to be destroyed.
    void closing();

private:
    void act(const Action& action, double value, bool isVertical);
    void work(const Action& action, double value, bool isVertical);
    void turnCamera(const Vec2& radians);
    void setAutomatic(bool isAutomatic);
    void takeSteps(int steps);
    void readValues();

    std::unique_ptr<Run> m_run;
    int m_seat;
    Role m_role;
    QMap<QString, Blackboard::Slot> m_slots;
    QVariantMap m_values;
    QVariantMap m_hints;
    QVariantMap m_strays;
    InputRouter m_router;
    QList<Choice> m_cameras;
    qsizetype m_camera = 0;
    Glance m_glance;
    Vec2 m_looked{0.0};
    qsizetype m_pastEvents = 0; ///< How many happened() has been sent for, or has been skipped.
    double m_ahead = 0.0;
    int m_pace = 1;
    bool m_isPaused = false;
    std::unique_ptr<Console> m_console;
};

} // namespace ww
