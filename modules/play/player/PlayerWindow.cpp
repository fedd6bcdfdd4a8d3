#include "play/player/PlayerWindow.h"

#include "classroom/Attendance.h"
#include "core/Program.h"
#include "play/Notice.h"
#include "play/controls/PadKeys.h"
#include "play/controls/Shortcuts.h"
#include "play/hosting/HostDialog.h"
#include "play/shell/QualityMenu.h"
#include "play/shell/QuickView.h"
#include "play/shell/WelcomePage.h"
#include "play/shell/WindowSize.h"
#include "render/Viewport.h"
#include "world/Scenarios.h"
#include "world/debrief/Pages.h"

#include <QDropEvent>
#include <QMimeData>
#include <QQuickItem>
#include <QQuickWidget>
#include <QSettings>
#include <QStandardPaths>

namespace ww {

PlayerWindow::PlayerWindow(const Registry& registry) : m_registry(registry)
{
    Problems problems = registry.problems();
    m_stage = new Stage(registry, loadRoles(registry.plugins(), problems),
                        {QSettings().value("recordings", RunFolder::ofPlayer()).toString()});
    for (const Problem& problem : std::as_const(problems))
        printMessage(problem.toString());
    m_stage->viewport().setQuality(savedQuality());
    setCentralWidget(m_stage);

    m_menuView = std::make_unique<QQuickWidget>(m_stage);
    m_menuView->setObjectName("menu");
    showQml(*m_menuView, "Waywright/Play/PlayerMenu.qml", "menu", m_menu);
    m_padKeys = std::make_unique<PadKeys>(m_stage->controls(), [this] { return !page().isEmpty(); });
    for (QWidget* watched : std::initializer_list<QWidget*>{m_stage, &m_stage->viewport(), m_menuView.get()})
        watched->installEventFilter(this);

    connect(m_stage, &Stage::stateChanged, this, &PlayerWindow::followStage);
    connect(m_stage, &Stage::briefingDue, this, [this] { showBriefing(); });
    connect(m_stage, &Stage::ended, this, &PlayerWindow::showDebrief);
    connect(&m_worker, &Worker::progressed, this,
            [this](double fraction) { m_menu.setProperty("progress", fraction); });
    addShortcuts();
    setAcceptDrops(true);
    setMinimumSize(900, 600);
    sizeToScreen(*this, {1280, 800});
    if (QSettings().value("fullScreen").toBool())
        setWindowState(Qt::WindowFullScreen);
    showHome();
}

PlayerWindow::~PlayerWindow()
{
    m_stage->disconnect(this);
    m_stage->removeEventFilter(this);
    m_stage->viewport().removeEventFilter(this);
    m_menuView->removeEventFilter(this);
}

void PlayerWindow::addShortcuts()
{
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys, const Step& run,
                            bool suitsExam = false) {
        QAction* action = addAction(text, keys, this, [this, run, suitsExam] {
            if (suitsExam || !(m_stage->isExamining() || m_menu.page().isBusy))
                run();
        });
        action->setObjectName(name);
    };
    add("open", tr("Open"), QKeySequence::Open, [this] { chooseAndOpen(); });
    add("again", tr("Start again"), Qt::Key_F5, [this] { m_stage->restart(); });
    add("close", tr("Main menu"), Qt::CTRL | Qt::Key_W, [this] { showHome(); });
    add("controls", tr("Controls"), Qt::Key_F8, [this] { m_stage->showControls(); });
    add("quit", tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    add(
        "fullScreen", tr("Full screen"), Qt::Key_F11, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); },
        true);
    ww::addShortcuts(m_stage->controls(), {"window", tr("Window"), {}, ActionMap::Always}, actions());
}

void PlayerWindow::turnTo(const Page& page)
{
    m_menu.show(page);

    m_menuView->setVisible(!page.name.isEmpty());
    placeMenu();
    if (page.name.isEmpty()) {
        m_stage->viewport().setFocus();
        return;
    }
    m_menuView->raise();
    m_menuView->setFocus();
}

void PlayerWindow::placeMenu()
{
    const int side = m_menu.page().html.isEmpty() ? 480 : std::clamp(m_stage->width() / 2, 560, 720);
    m_menuView->setGeometry(0, 0, m_menu.page().isWide ? m_stage->width() : side, m_stage->height());
    m_stage->setCovered(page().isEmpty() ? 0 : m_menuView->width());
}

void PlayerWindow::followStage()
{
    Drive* drive = m_stage->drive();
    if (drive && std::exchange(m_followed, drive) != drive) {
        turnTo({});
        connect(drive, &Drive::closing, &m_menu, [this] { m_followed = nullptr; });
        // Where pausing does not bring the menu, the same action has to.
        connect(&drive->router(), &InputRouter::acted, this, [this, drive](const Action& action, double value) {
            if (value > 0.0 && action.name == "drive.pause"
                && (drive->isExam() || drive->isReplaying() || drive->isShared()))
                page().isEmpty() ? showPause() : resume();
        });
    }
    if (!drive || drive->isReplaying())
        return;
    if (drive->isPaused() && page().isEmpty())
        showPause();
    else if (!drive->isPaused() && !drive->isExam() && page() == "pause")
        turnTo({});
    else if (!m_stage->isWaiting() && page() == "briefing")
        resume();
}

bool PlayerWindow::load(const QString& title, const std::function<void(const Progress&)>& work)
{
    const Page before = m_menu.page();
    bool isCancelled = false;
    const Step cancel = [&] {
        isCancelled = true;
        m_worker.cancel();
    };
    if (Drive* drive = m_stage->drive())
        drive->setPaused(true);
    m_worker.cancel();
    m_menu.setProperty("progress", 0.0);
    turnTo({.name = "loading",
            .title = title,
            .subtitle = tr("Loading…"),
            .items = {{tr("Cancel"), cancel}},
            .back = cancel,
            .isWide = true,
            .isBusy = true});
    QEventLoop loop;
    connect(&m_worker, &Worker::busyChanged, &loop, &QEventLoop::quit);
    for (m_worker.submit(work); m_worker.isBusy();) {
        // Once the program is quitting, no loop runs.
        if (loop.exec() != 0 || QCoreApplication::closingDown() || !isVisible())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    turnTo(before);
    if (before.name == "home" && before.items.isEmpty())
        showHome();
    return !isCancelled;
}

Status PlayerWindow::open(const QString& path)
{
    if (isRecording(path) || path.endsWith(QString('.') + recordingSuffix, Qt::CaseInsensitive))
        return openRecording(path);
    Status opened = openWorldFrom(QFileInfo(path).completeBaseName(),
                                  [&](const Progress& progress) { return openWorld(m_registry, path, progress); });
    if (opened)
        addRecentPath(path);
    return opened;
}

Status PlayerWindow::openWorldFrom(const QString& title, const std::function<Result<WorldPtr>(const Progress&)>& read)
{
    Result<WorldPtr> world;
    if (!load(title, [&](const Progress& progress) { world = read(progress); }))
        return {};
    if (!world)
        return world.problem();
    m_worker.cancel();
    if (m_isToHost) {
        showHome();
        HostDialog::present(m_registry, *world, {}, *this);
        return {};
    }
    m_attendance.reset();
    m_sitting = {*world, {}, m_sitting.student};
    const QString name = (*world)->document().scenario().get(scenarioType().name);
    setWindowTitle(name.isEmpty() ? tr("Waywright Player") : tr("%1 – Waywright Player").arg(name));
    showExercises();
    return {};
}

Status PlayerWindow::openRecording(const QString& path)
{
    Result<std::unique_ptr<Replay>> replay;
    if (!load(QFileInfo(path).completeBaseName(),
              [&](const Progress& progress) { replay = Replay::open(m_registry, path, progress); }))
        return {};
    if (!replay)
        return replay.problem();
    m_worker.cancel();
    m_attendance.reset();
    m_sitting = {(*replay)->world(), (*replay)->recording().setup.exercise, m_sitting.student};
    setWindowTitle(tr("%1 – Waywright Player").arg(QFileInfo(path).completeBaseName()));
    return m_stage->watch(std::move(*replay));
}

bool PlayerWindow::isSettled() const
{
    return !m_worker.isBusy()
           && (m_menu.page().isWide
               || (m_stage->drive() ? m_stage->viewport().hasDrawnGround() : m_stage->viewport().isSettled()));
}

void PlayerWindow::report(const Status& status)
{
    if (status)
        return;
    const Step back = [this, before = m_menu.page()] { turnTo(before); };
    const Problem& problem = status.problem();
    turnTo({.name = "problem",
            .title = tr("That did not work"),
            .subtitle = QDir::toNativeSeparators(problem.location()),
            .html = htmlTag("p", problem.cause) + htmlTag("p", problem.mend),
            .items = {{tr("Back"), back}},
            .back = back,
            .isWide = true,
            .tone = "failed"});
}

bool PlayerWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_stage && event->type() == QEvent::Resize)
        placeMenu();
    if (watched == &m_stage->viewport() && event->type() == QEvent::FocusIn && !page().isEmpty())
        m_menuView->setFocus();
    auto* key = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease
                    ? static_cast<QKeyEvent*>(event)
                    : nullptr;
    if (!key)
        return false;
    if (watched == m_menuView.get()) {
        // The key that paused also resumes, whichever it is.
        const Action* pause = findAction(m_stage->controls().maps(), "drive.pause");
        return page() == "pause" && std::ranges::count(pause->bindings, Keyboard::keyOf(*key), &Binding::input) > 0
               && QCoreApplication::sendEvent(&m_stage->viewport(), event);
    }
    if (event->type() != QEvent::KeyPress || key->key() != Qt::Key_Escape || !page().isEmpty() || !m_stage->drive())
        return false;
    showPause();
    return true;
}

void PlayerWindow::closeEvent(QCloseEvent* event)
{
    // Whoever insists may go.
    event->setAccepted(!m_stage->isExamining() || page() == "giveUp");
    if (event->isAccepted())
        event->setAccepted(HostDialog::mayEnd(*this));
    else
        askToGiveUp();
}

void PlayerWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile() && !m_stage->isExamining()
                       && !m_menu.page().isBusy);
}

void PlayerWindow::dropEvent(QDropEvent* event)
{
    QTimer::singleShot(0, this,
                       [this, path = event->mimeData()->urls().value(0).toLocalFile()] { report(open(path)); });
}

} // namespace ww
