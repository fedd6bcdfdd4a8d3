#include "play/Stage.h"

#include "core/Files.h"
#include "play/DisplayPane.h"
#include "play/Hud.h"
#include "play/Notice.h"
#include "play/Speaker.h"
#include "play/Timeline.h"
#include "play/controls/ControlsDialog.h"
#include "play/controls/DriveInput.h"
#include "play/controls/SdlSource.h"
#include "play/shell/Dialogs.h"
#include "play/shell/QuickView.h"
#include "render/Viewport.h"
#include "world/debrief/Report.h"

#include <QInputDialog>
#include <QQuickWidget>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace ww {
namespace {

/// For a run that nobody has driven, which is no attempt.
void discard(Run& run)
{
    std::ignore = run.close();
    QFile::remove(run.path());
}

} // namespace

Stage::Stage(const Registry& registry, QList<Role> roles, RunFolder runs)
    : m_registry(registry)
    , m_roles(std::move(roles))
    , m_runs(std::move(runs))
    , m_controls(makeSdlSource())
    , m_viewport(new Viewport)
    , m_notice(new Notice(m_viewport))
{
    for (const Role& role : std::as_const(m_roles))
        m_controls.addMaps(role.maps);
    m_controls.addMaps(Drive::commonMaps());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_viewport, 1);

    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, &Stage::tick);
}

Stage::~Stage()
{
    // It refers to the controls, which as a member would go before it.
    delete findChild<ControlsDialog*>();
    clearDrive();
}

void Stage::showControls(History* history)
{
    if (m_drive && !m_isWaiting)
        m_drive->setPaused(true);
    auto* dialog = new ControlsDialog(m_controls, history, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
    if (m_drive) {
        dialog->showMap(m_drive->role().name);
    } else if (const WorldPtr& world = m_viewport->world(); history && world) {
        const Object vehicle = markedVehicles(world->document()).value(0);
        if (const auto role = vehicle ? withKey(m_roles, vehicle.type().key(), &Role::vehicleType) : std::nullopt)
            dialog->showMap(role->name);
    }
}

void Stage::setCovered(int width)
{
    m_isCovered = width > 0;
    layout()->setContentsMargins(width < this->width() ? width : 0, 0, 0, 0);
    for (QWidget* panel : {m_desk.get(), m_timelineView.get()}) {
        if (panel)
            panel->setVisible(!m_isCovered);
    }
    if (m_drive)
        m_drive->router().setLive(!m_isCovered);
}

Status Stage::start(const Sitting& sitting)
{
    constexpr int seeds = 1'000'000;
    if (hasErrors(sitting.world->problems()))
        return sitting.world->problems().first();
    if (!m_unusedSeed)
        m_unusedSeed = QRandomGenerator::global()->bounded(seeds);
    auto run = std::make_unique<Run>(sitting.world, RunSetup{sitting.exercise, *m_unusedSeed, sitting.student});
    if (!run->simulation().studentSeat())
        return Problem{
            tr("There is nothing to drive."),
            sitting.world->cosmos()
                ? tr("Press Explore in the Planet panel, or add an Explorer from the library for students to fly.")
                : tr("Place a vehicle, such as a train on a track or a car on a street, or make a model of stocks or agents.")};
    run->record(m_registry, m_runs.pathFor(run->recording()));
    Status arrived;
    if (!runWithProgress(this, tr("Driving to the start…"),
                         [&](const Progress& progress) { arrived = run->approach(sitting.startAt, progress); })) {
        discard(*run);
        return {};
    }
    if (!arrived) {
        discard(*run);
        return arrived;
    }
    present(std::move(run));
    m_sitting = sitting;
    m_isWaiting = true;
    Q_EMIT stateChanged();
    Q_EMIT briefingDue();
    return {};
}

void Stage::share(std::unique_ptr<Run> run)
{
    present(std::move(run));
    m_clock.start();
    m_frames.start();
    Q_EMIT stateChanged();
}

Status Stage::watch(std::unique_ptr<Replay> replay, Tick at)
{
    if (!replay->simulation().studentSeat())
        return Problem{
            tr("The run has no vehicle to follow."), tr("“waywright replay” gives its values."), {replay->path()}};
    const Sitting sitting{replay->world(), replay->recording().setup.exercise, replay->recording().setup.student};
    const std::optional<Problem> difference = replay->difference();
    present(std::move(replay));
    m_sitting = sitting;
    m_drive->setPaused(true);
    m_drive->seek(at > 0 ? at : m_drive->run().recording().handOver());
    m_clock.start();
    m_frames.start();
    if (difference)
        m_notice->offer({}, difference->message());
    Q_EMIT stateChanged();
    return {};
}

std::unique_ptr<QQuickWidget> Stage::addPanel(const QString& file, const char* name, QObject& subject, int height)
{
    auto panel = std::make_unique<QQuickWidget>(this);
    panel->setObjectName(file.toLower());
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setFixedHeight(height);
    showQml(*panel, "Waywright/Play/" + file + ".qml", name, subject);
    layout()->addWidget(panel.get());

    return panel;
}

void Stage::present(std::unique_ptr<Run> run)
{
    clearDrive();
    const WorldPtr world = run->world();
    m_drive = std::make_unique<Drive>(std::move(run), m_roles);
    connect(m_drive.get(), &Drive::advanced, this, &Stage::showFrame);
    connect(m_drive.get(), &Drive::cameraMoved, this, &Stage::showFrame);
    connect(m_drive.get(), &Drive::modeChanged, this, &Stage::stateChanged);
    connect(m_drive.get(), &Drive::ended, this, &Stage::giveUp);
    connect(&m_drive->router(), &InputRouter::acted, this, &Stage::act);
    m_controls.setScenario(world->document());
    m_input = std::make_unique<DriveInput>(*m_drive, m_controls, *m_viewport, [this] {
        return !m_isCovered && (isActiveWindow() || m_display->isActive());
    });

    const Replay* replay = m_drive->replay();
    if (replay) {
        m_timeline = std::make_unique<Timeline>(*m_drive);
        m_timeline->allowsComments = m_allowsComments;
        m_timelineView = addPanel("ReplayBar", "timeline", *m_timeline, 92);
    }
    // The trace has no instruments.
    if (!replay || replay->isFaithful())
        m_desk = addPanel("Desk", "drive", *m_drive, 164);
    m_hud = std::make_unique<Hud>(*m_drive, *m_viewport, *m_notice);
    m_display = std::make_unique<DisplayPane>(*m_drive, *m_viewport);
    m_speaker = std::make_unique<Speaker>(*m_drive);

    m_viewport->setWorld(world);
    m_viewport->setHighlighted({});
    m_viewport->setFocus();
    showFrame();
}

void Stage::act(const Action& action, double value)
{
    if (m_isWaiting && action.name == "menu.accept" && value == 0.0)
        return;
    if (!QStringList{"camera", "display", "sound"}.contains(action.name.section('.', 0, 0)))
        go();
    static const QHash<QString, void (Stage::*)()> commands{{"replay.takeOver", &Stage::takeOver},
                                                            {"replay.comment", &Stage::comment},
                                                            {"replay.report", &Stage::showReport},
                                                            {"replay.trace", &Stage::exportTrace}};
    // Later, because the drive that is acting may have to go.
    if (value > 0.0 && commands.contains(action.name))
        QMetaObject::invokeMethod(this, commands[action.name], Qt::QueuedConnection);
    else if (value > 0.0 && action.name == "menu.accept" && !m_frames.isActive() && m_notice->isVisible())
        m_notice->choose(0);
}

void Stage::go()
{
    if (!std::exchange(m_isWaiting, false))
        return;
    m_unusedSeed.reset();
    m_notice->hide();
    m_clock.start();
    m_frames.start();
    Q_EMIT stateChanged();
}

void Stage::restart()
{
    if (const Status started = m_drive && !isExamining() && !m_drive->isShared() ? start(Sitting(m_sitting)) : Status();
        !started)
        complain(started.problem());
}

void Stage::stepOnce()
{
    go();
    if (m_drive)
        m_drive->stepOnce();
}

void Stage::giveUp()
{
    m_frames.stop();
    m_isWaiting = false;
    const Status closed = m_drive->run().close();
    Q_EMIT stateChanged();
    Q_EMIT ended();
    if (!closed)
        complain(closed.problem());
}

void Stage::stop()
{
    if (!m_drive)
        return;
    clearDrive();
    m_viewport->setWorld(m_viewport->world());
    Q_EMIT stateChanged();
}

void Stage::clearDrive()
{
    m_frames.stop();
    if (std::exchange(m_isWaiting, false))
        discard(m_drive->run());
    m_hasComplained = false;
    m_input.reset();
    m_viewport->unsetCursor();
    m_notice->hide();
    m_speaker.reset();
    m_display.reset();
    m_hud.reset();
    m_desk.reset();
    m_timelineView.reset();
    m_timeline.reset();
    m_drive.reset();
}

void Stage::watchThisRun()
{
    m_frames.stop();
    Run& run = m_drive->run();
    const QString path = run.close() ? run.path() : QString();
    std::unique_ptr<Replay> replay;
    if (runWithProgress(this, tr("Preparing the replay…"), [&](const Progress& progress) {
            replay = std::make_unique<Replay>(run.world(), run.recording(), path, progress);
        }))
        std::ignore = watch(std::move(replay));
    else
        giveUp();
}

void Stage::takeOver()
{
    const Replay* replay = m_drive ? m_drive->replay() : nullptr;
    if (!replay)
        return;
    m_drive->setPaused(true);
    if (const QString refusal = replay->whyNoTakeOver(); !refusal.isEmpty()) {
        m_notice->say({}, refusal);
        return;
    }
    auto run = std::make_unique<Run>(replay->world(), replay->recording().setup);
    run->resume(replay->recording(), replay->tick());
    run->record(m_registry, m_runs.pathFor(run->recording()));
    if (!runWithProgress(this, tr("Taking over…"),
                         [&, at = replay->tick()](const Progress& progress) { run->advanceTo(at, progress); })) {
        discard(*run);
        return;
    }
    present(std::move(run));
    m_isWaiting = true;
    m_notice->offer(tr("You have the controls"), tr("The clock starts when you touch one."), {tr("Start")},
                    Notice::Tone::Plain, [this](int /*button*/) { go(); });
    Q_EMIT stateChanged();
}

void Stage::showReport()
{
    openReport(this, m_drive ? m_runs.writeReport(m_drive->run().recording(), m_drive->run().path())
                             : Problem{tr("Nothing is being driven.")});
}

void Stage::comment()
{
    Replay* replay = m_drive ? m_drive->replay() : nullptr;
    if (!replay || !m_allowsComments)
        return;
    m_drive->setPaused(true);
    const QList<Comment>& comments = replay->recording().comments;
    const auto old = std::ranges::find(comments, replay->tick(), &Comment::tick);
    bool isKept = false;
    const QString text = QInputDialog::getMultiLineText(
        this, tr("Comment"),
        tr("The instructor’s comment at %1. It is kept in the recording, and shown in the report.")
            .arg(clockText(toSeconds(replay->tick()))),
        old == comments.end() ? QString() : old->text, &isKept);
    if (const Status written = isKept ? replay->comment(replay->tick(), text) : Status(); !written)
        showProblem(this, tr("The comment was not kept"),
                    {written.problem().cause, written.problem().mend + "\n\n" + text, written.problem().place});
    m_timeline->readMarks();
}

void Stage::exportTrace()
{
    if (!m_drive)
        return;
    m_drive->setPaused(true);
    const QString path = chooseFileToWrite(this, tr("Export the Trace"), tr("Tables (*.csv)"),
                                           QFileInfo(m_drive->run().path()).completeBaseName(), "csv");
    if (const Status written =
            path.isEmpty()
                ? Status()
                : writeFile(path, m_drive->replay() ? m_drive->replay()->csv() : traceCsv(m_drive->run().recording()));
        !written)
        showProblem(this, tr("Nothing was exported"), written.problem());
}

void Stage::complain(const Problem& problem)
{
    m_notice->offer(QDir::toNativeSeparators(problem.location()), problem.message(), {}, Notice::Tone::Error);
}

void Stage::tick()
{
    const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_clock.start();
    // What has been moved during a slow frame counts for the very next step.
    m_controls.devices().poll();
    m_drive->advance(seconds);
    if (const Status writing = m_drive->run().writing(); !writing && !std::exchange(m_hasComplained, true))
        complain({tr("This run is not being recorded. %1").arg(writing.problem().cause), writing.problem().mend,
                  writing.problem().place});
}

void Stage::showFrame()
{
    m_viewport->setMoving(m_drive->scene(), m_drive->rearView());
    const Viewpoint viewpoint = m_drive->run().viewpoint(m_drive->ahead());
    m_viewport->setPose(m_drive->cameraPose(), viewpoint.planet);
    m_viewport->setLens(m_drive->isOutside() ? std::nullopt : viewpoint.fieldOfView, viewpoint.partners);
}

} // namespace ww
