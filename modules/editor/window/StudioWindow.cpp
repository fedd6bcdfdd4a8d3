#include "editor/window/StudioWindow.h"

#include "core/Program.h"
#include "editor/exercises/ExercisesPanel.h"
#include "editor/exercises/Rehearsal.h"
#include "editor/exercises/TestsPanel.h"
#include "editor/export/ExportDialog.h"
#include "editor/graph/GraphPanel.h"
#include "editor/panels/ChangesPanel.h"
#include "editor/panels/LibraryPanel.h"
#include "editor/panels/OutlinePanel.h"
#include "editor/panels/PluginPanel.h"
#include "editor/panels/ProblemsPanel.h"
#include "editor/panels/ProfilePanel.h"
#include "editor/sheet/PropertySheet.h"
#include "editor/view/EditView.h"
#include "editor/window/BrushBar.h"
#include "editor/window/DrivePanels.h"
#include "editor/window/Menus.h"
#include "editor/window/PlaceLabel.h"
#include "editor/window/TabOrder.h"
#include "play/Notice.h"
#include "play/Stage.h"
#include "play/controls/Shortcuts.h"
#include "play/hosting/HostDialog.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "play/shell/WelcomePage.h"
#include "play/shell/WindowSize.h"
#include "render/Viewport.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QStatusBar>
#include <QToolButton>

namespace ww {

StudioWindow::StudioWindow(const Registry& registry)
    : m_workspace(registry)
    , m_pages(new QStackedWidget)
    , m_hint(new QLabel)
    , m_problemCount(new QToolButton)
{
    Problems startupProblems = registry.problems();
    constexpr int keptRuns = 10;
    m_stage = new Stage(
        registry, loadRoles(registry.plugins(), startupProblems),
        {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Waywright/studio-runs", keptRuns});
    m_rehearsal = new Rehearsal(m_workspace, *m_stage);
    m_library = std::make_unique<Library>(m_workspace, startupProblems);
    for (const Problem& problem : std::as_const(startupProblems))
        printMessage(problem.toString());

    m_view = new EditView(m_workspace, m_stage->viewport(), *m_library);
    addPanels(startupProblems);
    m_drivePanels = new DrivePanels(*this, m_library->plugins());
    m_menus = new Menus(*this, m_library->items());
    m_brushBar = new BrushBar(m_workspace, this);
    addToolBarBreak();
    addToolBar(m_brushBar);
    addControls();
    auto* welcome = new WelcomePage(tr("Build a world, drive it, and hand it to your students."), m_menus->starts(),
                                    examples(registry.schema()));
    connect(welcome, &WelcomePage::exampleChosen, &m_files, &ScenarioFiles::startFromExample);
    connect(welcome, &WelcomePage::pathChosen, &m_files, &ScenarioFiles::open);
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_stage);
    setCentralWidget(m_pages);
    addStatusBar();
    connectParts();

    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        sizeToScreen(*this, {1500, 940});
    showMode();
}

StudioWindow::~StudioWindow()
{
    // The views refer to the workspace, which as a member would go before them.
    for (QObject* sender : std::initializer_list<QObject*>{
             &m_workspace, &m_workspace.history(), &m_workspace.selection(), m_view, m_stage, &m_stage->controls()})
        sender->disconnect();
    delete m_drivePanels;
    delete m_menus;
    delete m_brushBar;
    qDeleteAll(m_docks->all());
    delete m_pages;
}

void StudioWindow::addPanels(const Problems& startupProblems)
{
    auto* outline = new OutlinePanel(m_workspace);
    auto* libraryPanel = new LibraryPanel(*m_library);
    m_sheet = new PropertySheet(m_workspace);
    for (const EditorPlugin* plugin : m_library->plugins()) {
        for (const SheetAction& action : plugin->sheetActions())
            m_sheet->addButton(action);
    }
    m_graph = new GraphPanel(m_workspace);
    m_problems = new ProblemsPanel(m_workspace, startupProblems);
    m_tests = new TestsPanel(m_workspace);
    auto* exercises = new ExercisesPanel(m_workspace);
    auto* changes = new ChangesPanel(m_workspace, m_files);
    QList<PluginPanel*> ofPlugins;
    for (const EditorPlugin* plugin : m_library->plugins())
        ofPlugins << plugin->makePanels(m_workspace);
    m_docks = std::make_unique<Docks>(*this, Docks::Panels{outline, libraryPanel, m_sheet, m_graph,
                                                           new ProfilePanel(m_workspace), exercises, m_tests, changes,
                                                           m_problems, ofPlugins});
    for (PluginPanel* panel : std::as_const(ofPlugins)) {
        connect(&Docks::of(*panel), &QDockWidget::visibilityChanged, panel, &PluginPanel::setInSight);
        connect(panel, &PluginPanel::wanted, this, [this, panel] { m_docks->reveal(*panel); });
    }
    connect(&Docks::of(*changes), &QDockWidget::visibilityChanged, changes, &ChangesPanel::setActive);
    connect(changes, &ChangesPanel::spotChosen, m_view, &EditView::frameSpot);
    connect(m_tests, &TestsPanel::replayWanted, m_rehearsal, &Rehearsal::watchTest, Qt::QueuedConnection);
    connect(&m_workspace.selection(), &Selection::changed, this, [this, exercises] {
        const Object first = m_workspace.document().find(m_workspace.selection().ids().value(0));
        // Whoever has the tests in sight is mending what they have found, and will run them again.
        if (exerciseOf(m_workspace.document(), first) && m_tests->visibleRegion().isEmpty())
            m_docks->reveal(first.typeAs<TestType>() ? static_cast<QWidget&>(*m_tests) : *exercises);
    });
    connect(m_library.get(), &Library::subjectChanged, m_sheet,
            [this] { m_sheet->setPicture(m_library->pictureOfSelection(devicePixelRatioF())); });
    connect(m_problems, &ProblemsPanel::chosen, this, &StudioWindow::showSubjectOf);
    connect(outline, &OutlinePanel::activated, this, &StudioWindow::showSelection);
    const auto showMenu = [this](const QPoint& at) { m_menus->showContextMenu(at); };
    connect(outline, &OutlinePanel::menuRequested, this, showMenu);
    connect(m_view, &EditView::menuRequested, this, showMenu);
    for (const PartList* list : QList<PartList*>{exercises, m_tests})
        connect(list, &PartList::menuRequested, this, showMenu);
    connect(libraryPanel, &LibraryPanel::chosen, this, &StudioWindow::useTool);
    connect(m_view, &EditView::toolChanged, libraryPanel,
            [this, libraryPanel] { libraryPanel->showTool(m_view->toolKey()); });
    const auto startTyping = [this](const QString& key) {
        m_docks->reveal(*m_sheet);
        if (auto* field = m_sheet->findChild<QWidget*>(key))
            field->setFocus(Qt::TabFocusReason);
        if (auto* line = m_sheet->findChild<QLineEdit*>(key))
            line->selectAll();
    };
    connect(m_graph, &GraphPanel::typingRequested, this, startTyping);
    for (const PluginPanel* panel : std::as_const(ofPlugins))
        connect(panel, &PluginPanel::typingRequested, this, startTyping);
}

void StudioWindow::showSelection()
{
    if (m_workspace.document().find(m_workspace.selection().ids().value(0)).typeAs<GraphItemType>())
        m_docks->reveal(*m_graph);
    else
        m_view->frameSelection();
}

void StudioWindow::showSubjectOf(const Problem& problem)
{
    if (!m_workspace.find(problem.objectId))
        return;
    m_workspace.selection().set({problem.objectId});
    if (problem.spot)
        m_view->frameSpot(*problem.spot);
    else
        showSelection();
}

void StudioWindow::showExport()
{
    m_files.endTyping();
    if (!m_export) {
        m_export = std::make_unique<ExportDialog>(m_workspace, this);
        connect(m_export.get(), &ExportDialog::problemChosen, this, &StudioWindow::showSubjectOf);
    }
    m_export->present(m_stage->viewport().grabFramebuffer(), m_files.suggestedName(),
                      m_files.path().isEmpty() ? QString() : QFileInfo(m_files.path()).absolutePath());
}

void StudioWindow::hostClass()
{
    m_files.endTyping();
    whenWorldIsCurrent([this] {
        if (const Problems& problems = m_workspace.world()->problems(); m_files.isOpen() && hasErrors(problems)) {
            m_stage->notice().say(tr("It cannot be hosted yet"), problems.first().message(), Notice::Tone::Error);
            m_docks->reveal(*m_problems);
        } else {
            HostDialog::present(m_workspace.registry(), m_files.isOpen() ? m_workspace.world() : nullptr,
                                m_workspace.exerciseId(), *this);
        }
    });
}

void StudioWindow::addControls()
{
    Controls& controls = m_stage->controls();
    addShortcuts(controls, {"brush", tr("Sculpting"), {}, ActionMap::Editing}, m_brushBar->sizeActions());
    addShortcuts(controls, {"graph", tr("Terrain panel"), {}, ActionMap::InPanel}, m_graph->actions());
    m_view->flyBy(controls);
    const auto follow = [this, &controls] { controls.setScenario(m_workspace.document()); };
    connect(&m_workspace.history(), &History::stepsChanged, this, follow);
    connect(&m_workspace, &Workspace::opened, this, follow);
    connect(&controls, &Controls::changed, this, &StudioWindow::showState);
}

void StudioWindow::addStatusBar()
{
    m_hint->setObjectName("hint");
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setProperty("tone", "quiet");
    m_hint->setIndent(6);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_problemCount->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problemCount->setObjectName("problemCount");
    m_problemCount->setFocusPolicy(Qt::NoFocus);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    m_place = new PlaceLabel;
    m_place->setContentsMargins(0, 0, 8, 0);
    statusBar()->addPermanentWidget(m_place);
    statusBar()->addPermanentWidget(m_problemCount);
    connect(m_problemCount, &QToolButton::clicked, this, [this] { m_docks->reveal(*m_problems); });
    connect(m_problems, &ProblemsPanel::problemsChanged, this, &StudioWindow::showProblemCount);
    showProblemCount();
}

void StudioWindow::connectParts()
{
    m_files.importFocus = [this] {
        const Sight sight = m_view->sight();
        return sight.groundAt(sight.camera().size / 2.0).value_or(Vec2(0.0));
    };
    m_files.mayReload = [this] { return isEditing(); };
    connect(&m_files, &ScenarioFiles::stateChanged, this, &StudioWindow::showMode);
    connect(m_stage, &Stage::stateChanged, this, &StudioWindow::showMode);
    connect(&m_workspace.history(), &History::stepsChanged, this, &StudioWindow::showState);
    connect(m_view, &EditView::stateChanged, this, &StudioWindow::showState);
    connect(&m_workspace.history(), &History::undone, &m_stage->notice(), &QWidget::hide);
    connect(&m_workspace, &Workspace::noticed, this, [this](const QString& text) { m_stage->notice().say({}, text); });
    connect(&m_workspace, &Workspace::playRequested, this, [this](const Document& document) {
        const auto world = std::make_shared<const World>(m_workspace.registry(), document, m_workspace.world().get());
        if (const Status started = isEditing() ? m_stage->start({world}) : Status(); !started)
            m_stage->notice().say(tr("It cannot be played yet"), started.problem().message(), Notice::Tone::Error);
        else
            m_stage->go();
    });
    connect(&m_files, &ScenarioFiles::reported, this,
            [this](const QString& text) { statusBar()->showMessage(text, 5000); });
    connect(&m_files, &ScenarioFiles::imported, this, [this] { whenWorldIsCurrent([this] { showImported(); }); });
    connect(&m_workspace, &Workspace::opened, this, [this] {
        m_stage->notice().hide();
        QTimer::singleShot(0, this, [this] {
            if (!m_workspace.world()->problems().isEmpty())
                m_docks->reveal(*m_problems);
        });
    });
}

void StudioWindow::showImported()
{
    m_view->frameSelection();
    // Nobody goes on to edit a whole town at once.
    if (constexpr qsizetype mostKept = 50; m_workspace.selection().ids().size() > mostKept)
        m_workspace.selection().set({});
    // It is the model, and not its placed copy, whose size may need a look.
    Objects models = m_workspace.selection().objectsIn(m_workspace.document());
    models.removeIf([](const Object& object) { return !object.typeAs<ModelType>(); });
    if (!models.isEmpty())
        m_workspace.selection().set(idsOf(models));
}

Status StudioWindow::open(const QString& path)
{
    return isRecording(path) ? m_rehearsal->watchRecording(path) : m_files.load(path, isAttended);
}

void StudioWindow::watch(const QString& path)
{
    if (const Status opened = path.isEmpty() ? Status() : m_rehearsal->watchRecording(path); !opened)
        showProblem(this, tr("It could not be opened"), opened.problem());
}

void StudioWindow::runTests()
{
    m_docks->reveal(*m_tests);
    m_tests->runAll();
}

bool StudioWindow::isSettled() const
{
    return !(m_files.isOpen() || m_stage->drive()) || (m_workspace.isSettled() && m_stage->viewport().isSettled());
}

bool StudioWindow::isEditing() const
{
    return m_files.isOpen() && !m_stage->drive();
}

void StudioWindow::useTool(const QString& itemKey)
{
    m_view->setTool(itemKey);
    m_stage->viewport().setFocus();
}

void StudioWindow::completeLine(Document& document, const QString& id) const
{
    if (const LibraryItem* item = m_library->find(document.find(id).type().key()); item && item->complete)
        item->complete(document, id);
}

void StudioWindow::play(const QString& exerciseId, const QString& startAt)
{
    if (Drive* drive = m_stage->drive()) {
        drive->setPaused(false);
        return;
    }
    // This also ends whatever is being typed.
    useTool({});
    m_workspace.setPreview({});
    m_workspace.setLens({});
    whenWorldIsCurrent([this, exerciseId, startAt] {
        if (const Status started =
                isEditing() ? m_stage->start({m_workspace.world(), exerciseId, {}, startAt}) : Status();
            !started) {
            m_stage->notice().say(tr("It cannot be played yet"), started.problem().message(), Notice::Tone::Error);
            connect(&m_workspace, &Workspace::worldChanged, &m_stage->notice(), &QWidget::hide,
                    Qt::SingleShotConnection);
            if (hasErrors(m_problems->problems()))
                m_docks->reveal(*m_problems);
        }
    });
}

void StudioWindow::whenWorldIsCurrent(const std::function<void()>& then)
{
    if (m_workspace.isSettled())
        then();
    else
        connect(&m_workspace, &Workspace::settled, this, then, Qt::SingleShotConnection);
}

void StudioWindow::showMode()
{
    const bool wasEditing = !m_view->isHidden() && m_pages->currentWidget() == m_stage;
    m_pages->setCurrentIndex(m_files.isOpen() || m_stage->drive() ? 1 : 0);
    m_view->setVisible(isEditing());
    m_docks->setShown(isEditing());
    m_drivePanels->follow(m_stage->drive());
    if (isEditing() && !wasEditing)
        m_stage->viewport().setFocus();
    showState();
}

void StudioWindow::showState()
{
    m_menus->refresh();
    m_brushBar->setVisible(isEditing() && m_view->toolKey() == groundTypes().stroke.key());
    const Ground& ground = *m_workspace.world()->ground();
    m_place->showPlace(isEditing() ? m_view->pointedAt() : std::nullopt, ground, mapOrigin(m_workspace.document()),
                       m_view->isTopView() ? contourStep(ground.altitudeOf(m_workspace.eye().position)) : 0.0);
    const QString name = m_files.path().isEmpty() ? tr("Not saved yet") : QFileInfo(m_files.path()).fileName();
    setWindowTitle(m_files.isOpen() ? tr("%1[*] – Waywright Studio").arg(name) : tr("Waywright Studio[*]"));
    setWindowModified(m_workspace.history().isModified());
    if (m_stage->drive() && m_stage->drive()->replay())
        m_hint->setText(m_stage->controls().withHints(
            tr("Drag along the timeline, or click a mark. {window.stop} closes the replay.")));
    else if (m_stage->drive())
        m_hint->setText(m_stage->controls().withHints(
            tr("Drag in the view to look around. {window.stop} stops the run, and leaves the scenario as it was.")));
    else
        m_hint->setText(m_files.isOpen() ? m_stage->controls().withHints(m_view->hint())
                                         : m_problems->problems().value(0).message());
}

void StudioWindow::showProblemCount()
{
    const Problems& problems = m_problems->problems();
    const auto count = static_cast<int>(problems.size());
    m_problemCount->setVisible(count > 0);
    m_problemCount->setIcon(icon(hasErrors(problems) ? "error" : "warning"));
    m_problemCount->setText(tr("%n problem(s)", nullptr, count));
    Docks::of(*m_problems).setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
}

bool StudioWindow::focusNextPrevChild(bool isNext)
{
    return moveAlongTabStops(*this, isNext);
}

void StudioWindow::closeEvent(QCloseEvent* event)
{
    m_stage->stop();
    event->setAccepted(HostDialog::mayEnd(*this) && m_files.mayDiscard());
    m_docks->remember();
    QSettings().setValue("geometry", saveGeometry());
}

void StudioWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!m_stage->drive() && event->mimeData()->urls().value(0).isLocalFile());
}

void StudioWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    // A dialog must not open while the other program waits for the drop to end.
    QTimer::singleShot(0, this, [this, paths] {
        if (isRecording(paths.first()))
            watch(paths.first());
        else if (QFileInfo(ScenarioFolder(paths.first()).path()).isDir()
                 || paths.first().endsWith(".waypack", Qt::CaseInsensitive))
            m_files.open(paths.first());
        else
            m_files.import(paths);
    });
}

} // namespace ww
