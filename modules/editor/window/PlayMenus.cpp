#include "editor/exercises/ClassDialog.h"
#include "editor/exercises/Rehearsal.h"
#include "editor/window/DrivePanels.h"
#include "editor/window/FittingBar.h"
#include "editor/window/Menus.h"
#include "editor/window/StudioWindow.h"
#include "play/Stage.h"
#include "play/shell/Dialogs.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QStatusBar>

namespace ww {

using Caption = FittingBar::Caption;

void Menus::addPlayMenu()
{
    Stage& stage = m_window.stage();
    const Condition isDriving = [&stage] { return stage.drive() != nullptr; };
    const Condition isPaused = [&stage] { return stage.drive() && stage.drive()->isPaused(); };
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Play"));
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addWidget(spacer);
    m_bar->add(add(
                   menu, {"play", tr("&Play"), "play", Qt::Key_F5, tr("Play the present exercise as a student would.")},
                   [this] { m_window.play(m_window.workspace().exerciseId()); },
                   [this, isPaused] { return m_isEditing() || isPaused(); }),
               Caption::Needed);
    Workspace& workspace = m_window.workspace();
    m_forSelection.append(menu.addSeparator());
    m_forSelection.append(add(
        menu,
        {"playHere",
         tr("Play from &Here"),
         {},
         Qt::CTRL | Qt::Key_F5,
         tr("The automatic driver brings the vehicle to what is selected, and you take over.")},
        [this, &workspace] { m_window.play(workspace.exerciseId(), workspace.selection().ids().first()); },
        [this, &workspace] {
            return m_isEditing() && CueType::isPlace(workspace.document().find(workspace.selection().ids().value(0)));
        }));
    add(
        menu, {"freeDrive", tr("Free &Drive"), {}, {}, tr("Drive without any exercise.")},
        [this] { m_window.play({}); }, m_isEditing);
    const Condition mayPause = [&stage] { return stage.drive() && !stage.drive()->isExam(); };
    QAction* pause = add(
        menu, {"pause", tr("P&ause"), "pause", Qt::Key_F6},
        [&stage, isPaused] { stage.drive()->setPaused(!isPaused()); }, mayPause);
    setCheckedWhen(pause, isPaused);
    m_bar->add(pause);
    m_bar->add(add(
        menu, {"step", tr("St&ep"), "step", Qt::Key_F10, tr("Pause, and go on by a fiftieth of a second.")},
        [&stage] { stage.stepOnce(); }, mayPause));
    QAction* faster = add(
        menu,
        {"faster", tr("&Fast Forward"), "faster", Qt::Key_F9,
         tr("Run 4 times as fast, then 16 times, then as usual again.")},
        [&stage] { stage.drive()->cyclePace(); }, mayPause);
    setCheckedWhen(faster, [&stage] { return stage.drive() && stage.drive()->pace() > 1; });
    m_bar->add(faster);
    QAction* stop = add(
        menu, {"stop", tr("&Stop"), "stop", Qt::Key_Escape, tr("Go back to editing. The scenario is as it was.")},
        [this, &stage] {
            const bool isUnfinished = stage.drive()->run().exercise() && !stage.drive()->replay() && !stage.isWaiting()
                                      && !stage.drive()->run().isOver();
            stage.stop();
            if (isUnfinished)
                m_window.statusBar()->showMessage(
                    tr("The run was stopped. The Results menu has its replay and its report."), 8000);
        },
        isDriving);
    stop->setShortcuts({Qt::Key_Escape, Qt::SHIFT | Qt::Key_F5});
    m_bar->add(stop, Caption::IfRoom);
    menu.addSeparator();
    setCheckedWhen(add(
                       menu,
                       {"drivePanels",
                        tr("&Instructor’s Panels"),
                        {},
                        Qt::Key_F7,
                        tr("Set routes, throw switches and cause faults during the drive.")},
                       [this] { m_window.drivePanels().toggle(); }, isDriving),
                   [this] { return m_window.drivePanels().isShown(); });
    const auto addAid = [this, &menu](DrivePanels::Aid aid, const Spec& spec) {
        const Condition isShown = [this, aid] { return m_window.drivePanels().showsAid(aid); };
        setCheckedWhen(add(menu, spec, [this, aid, isShown] { m_window.drivePanels().showAid(aid, !isShown()); }),
                       isShown);
    };
    addAid(DrivePanels::Log,
           {"log", tr("Event &Log"), {}, Qt::SHIFT | Qt::Key_F7, tr("List all that happens during a drive.")});
    addAid(DrivePanels::Values, {"values",
                                 tr("Watch &Values"),
                                 {},
                                 Qt::CTRL | Qt::Key_F7,
                                 tr("Show speeds, variables, signals and triggers during a drive.")});
    add(menu,
        {"controls", tr("&Controls…"), "controls", Qt::Key_F8,
         tr("Bind keys, pads and levers, and change the studio’s shortcuts.")},
        [this, &stage] { stage.showControls(m_isEditing() ? &m_window.workspace().history() : nullptr); });
}

void Menus::addResultsMenu()
{
    Stage& stage = m_window.stage();
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Results"));
    add(
        menu, {"runTests", tr("Run the &Tests"), "test", Qt::CTRL | Qt::Key_T, tr("Run every test of every exercise.")},
        [this] { m_window.runTests(); }, m_isEditing);
    add(
        menu,
        {"keep",
         tr("&Keep This Run as a Test"),
         {},
         {},
         tr("Add a test that repeats what you have driven, and expects the same.")},
        [this] { m_window.rehearsal().keepRun(); }, [this] { return m_window.rehearsal().canKeepRun(); });
    add(
        menu, {"end", tr("&End the Run Here"), {}, {}, tr("See its result, replay and report as it stands.")},
        [&stage] { stage.giveUp(); },
        [&stage] { return stage.drive() && !stage.drive()->replay() && !stage.isWaiting(); });
    menu.addSeparator();
    const Condition isIdle = [&stage] { return !stage.drive() || stage.drive()->replay(); };
    const auto addForLastRun = [&](const Spec& spec, const std::function<void(const QString& path)>& use) {
        add(
            menu, spec,
            [this, &stage, use] {
                if (const QStringList paths = stage.runs().recordings(); paths.isEmpty())
                    Q_EMIT m_window.workspace().noticed(tr("Nothing has been played yet."));
                else
                    use(paths.first());
            },
            m_isEditing);
    };
    addForLastRun({"lastRun", tr("Replay the &Last Run")}, [this](const QString& path) { m_window.watch(path); });
    addForLastRun({"lastReport", tr("&Report on the Last Run")},
                  [this, &stage](const QString& path) { openReport(&m_window, stage.runs().writeReport(path)); });
    add(
        menu, {"openRecording", tr("&Open a Recording…")},
        [this] {
            m_window.watch(rememberFolderOf(QFileDialog::getOpenFileName(
                &m_window, tr("Open a Recording"), lastFolder(), tr("Recordings (*.wayrec);;All files (*)"))));
        },
        isIdle);
    m_starts << add(
        menu, {"class", tr("&Class Results…"), "exercise", {}, tr("Make one table of a folder of recordings.")},
        [this, &stage] { showClassResults(m_window, stage, [this](const QString& path) { m_window.watch(path); }); },
        isIdle);
}

} // namespace ww
