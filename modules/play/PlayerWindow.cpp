#include "play/PlayerWindow.h"

#include "core/Program.h"
#include "document/CoreTypes.h"
#include "play/Notice.h"
#include "play/Stage.h"
#include "play/controls/Shortcuts.h"
#include "play/shell/Dialogs.h"
#include "play/shell/QualityMenu.h"
#include "play/shell/Theme.h"
#include "play/shell/WelcomePage.h"
#include "play/shell/WindowSize.h"
#include "render/Viewport.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>

namespace ww {

PlayerWindow::PlayerWindow(const Registry& registry) : m_registry(registry), m_pages(new QStackedWidget)
{
    Problems problems = registry.problems();
    m_stage = new Stage(loadRoles(registry.plugins(), problems));
    for (const Problem& problem : std::as_const(problems))
        printMessage(problem.toString());

    auto* openAction = new QAction(icon("open"), tr("&Open Package…"), this);
    openAction->setShortcut(QKeySequence::Open);
    connect(openAction, &QAction::triggered, this, &PlayerWindow::chooseFile);
    auto* controlsAction = new QAction(icon("controls"), tr("Con&trols…"), this);
    controlsAction->setShortcut(Qt::Key_F8);
    connect(controlsAction, &QAction::triggered, this, [this] { m_stage->showControls(); });
    auto* welcome = new WelcomePage(tr("Open the package that your instructor gave you, or try an example."),
                                    {openAction, controlsAction}, examples(registry.schema()));
    connect(welcome, &WelcomePage::pathChosen, this, [this](const QString& path) { report(open(path)); });
    connect(welcome, &WelcomePage::exampleChosen, this, [this](const QString& name) {
        const Result<Document> example = openExample(m_registry.schema(), name);
        report(begin(example ? buildToRun(m_registry, *example, name) : example.problem()));
    });
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_stage);
    setCentralWidget(m_pages);
    addMenus(openAction, controlsAction);
    setAcceptDrops(true);
    setWindowTitle(tr("Waywright Player"));
    setMinimumWidth(900);
    sizeToScreen(*this, {1280, 800});
}

void PlayerWindow::addMenus(QAction* openAction, QAction* controlsAction)
{
    QMenu* drive = menuBar()->addMenu(tr("&Drive"));
    drive->addAction(openAction);
    QAction* again =
        drive->addAction(icon("reset"), tr("Start &Again"), QKeySequence(Qt::Key_F5), m_stage, &Stage::restart);
    QAction* close = drive->addAction(tr("&Close"), QKeySequence(Qt::CTRL | Qt::Key_W), this, &PlayerWindow::leave);
    drive->addSeparator();
    drive->addAction(controlsAction);
    drive->addSeparator();
    QAction* quit = drive->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
    const auto follow = [this, again, close] {
        again->setEnabled(m_stage->drive() != nullptr);
        close->setEnabled(m_stage->drive() != nullptr);
    };
    connect(m_stage, &Stage::stateChanged, this, follow);
    follow();

    QMenu* view = menuBar()->addMenu(tr("&View"));
    QAction* fullScreen = view->addAction(tr("&Full Screen"), QKeySequence(Qt::Key_F11), this,
                                          [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    addQualityMenu(*view, m_stage->viewport());

    QList<QAction*> actions;
    for (const auto& [action, name] : {std::pair(openAction, "open"),
                                       {again, "again"},
                                       {close, "close"},
                                       {controlsAction, "controls"},
                                       {quit, "quit"},
                                       {fullScreen, "fullScreen"}})
        actions.emplace_back(action)->setObjectName(name);
    addShortcuts(m_stage->controls(), {"window", tr("Window"), {}, ActionMap::Always}, actions);
}

Status PlayerWindow::open(const QString& path)
{
    const auto world = resultWithProgress(
        this, tr("Opening…"), [&](const Progress& progress) { return openWorld(m_registry, path, progress); });
    if (!world)
        return {};
    Status begun = begin(*world);
    if (begun)
        addRecentPath(path);
    return begun;
}

Status PlayerWindow::begin(const Result<WorldPtr>& world)
{
    if (!world)
        return world.problem();
    m_pages->setCurrentWidget(m_stage);
    const QString name = (*world)->document().scenario().get(scenarioType().name);
    setWindowTitle(name.isEmpty() ? tr("Waywright Player") : tr("%1 – Waywright Player").arg(name));
    if (const Status started = m_stage->start(*world); !started) {
        // A landscape without a vehicle can still be looked at.
        m_stage->stop();
        Viewport& viewport = m_stage->viewport();
        viewport.setWorld(*world);
        viewport.setPose(overview(**world, viewport.camera()).pose((*world)->surface()));
        m_stage->notice().offer(started.problem().cause, tr("Ask the scenario’s author to add a vehicle."));
    }
    return {};
}

bool PlayerWindow::isSettled() const
{
    return m_pages->currentWidget() != m_stage
           || (m_stage->drive() ? m_stage->viewport().hasDrawnGround() : m_stage->viewport().isSettled());
}

void PlayerWindow::chooseFile()
{
    if (Drive* drive = m_stage->drive())
        drive->setPaused(true);
    const QString path = rememberFolderOf(QFileDialog::getOpenFileName(
        this, tr("Open Package"), lastFolder(), tr("Packages and scenarios (*.waypack scenario.toml);;All files (*)")));
    if (!path.isEmpty())
        report(open(path));
}

void PlayerWindow::leave()
{
    m_stage->stop();
    m_stage->controls().setScenario({});
    m_pages->setCurrentIndex(0);
    setWindowTitle(tr("Waywright Player"));
}

void PlayerWindow::report(const Status& status)
{
    if (!status)
        showProblem(this, tr("It could not be opened"), status.problem());
}

void PlayerWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void PlayerWindow::dropEvent(QDropEvent* event)
{
    QTimer::singleShot(0, this,
                       [this, path = event->mimeData()->urls().value(0).toLocalFile()] { report(open(path)); });
}

} // namespace ww
