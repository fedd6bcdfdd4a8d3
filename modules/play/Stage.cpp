#include "play/Stage.h"

#include "document/CoreTypes.h"
#include "play/DisplayPane.h"
#include "play/Notice.h"
#include "play/Speaker.h"
#include "play/controls/ControlsDialog.h"
#include "play/controls/DriveInput.h"
#include "play/controls/SdlSource.h"
#include "play/shell/QuickView.h"
#include "render/Viewport.h"
#include "world/Runs.h"

#include <QBoxLayout>

namespace ww {

Stage::Stage(QList<Role> roles, QWidget* parent)
    : QWidget(parent)
    , m_roles(std::move(roles))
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
    connect(
        m_notice, &Notice::accepted, this, [this] { m_isBriefing ? endBriefing() : restart(); }, Qt::QueuedConnection);
}

Stage::~Stage()
{
    // It refers to the controls, which as a member would go before it.
    delete findChild<ControlsDialog*>();
}

void Stage::showControls(History* history)
{
    if (m_drive && !m_isBriefing)
        m_drive->setPaused(true);
    auto* dialog = new ControlsDialog(m_controls, history, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
}

Status Stage::start(const WorldPtr& world)
{
    if (hasErrors(world->problems()))
        return world->problems().first();
    if (!world->simulate()->studentSeat())
        return Problem{tr("There is nothing to drive."), tr("Place a vehicle, such as a train on a track.")};

    clearDrive();
    m_drive = std::make_unique<Drive>(world, m_roles);
    connect(m_drive.get(), &Drive::advanced, this, &Stage::showFrame);
    connect(m_drive.get(), &Drive::cameraMoved, this, &Stage::showFrame);
    connect(m_drive.get(), &Drive::modeChanged, this, &Stage::stateChanged);
    connect(m_drive.get(), &Drive::ended, this, &Stage::showEnd);
    connect(m_drive.get(), &Drive::happened, this, [this](const Event& event) {
        m_notice->say({}, event.text, event.rule.isEmpty() ? Notice::Tone::Plain : Notice::Tone::Error);
    });

    m_controls.setScenario(world->document());
    m_input = std::make_unique<DriveInput>(*m_drive, m_controls, *m_viewport,
                                           [this] { return isActiveWindow() || m_display->isActive(); });
    m_desk = std::make_unique<QQuickWidget>(this);
    m_desk->setObjectName("desk");
    m_desk->setFocusPolicy(Qt::NoFocus);
    m_desk->setFixedHeight(164);
    showQml(*m_desk, "Waywright/Play/Desk.qml", "drive", *m_drive);
    layout()->addWidget(m_desk.get());
    m_display = std::make_unique<DisplayPane>(*m_drive, *m_viewport);
    m_speaker = std::make_unique<Speaker>(*m_drive);

    m_viewport->setWorld(world);
    m_viewport->setHighlighted({});

    m_viewport->setFocus();
    showFrame();
    const Object scenario = world->document().scenario();
    // The clock waits for the student to read, until they click the button or touch a control.
    m_isBriefing = true;
    connect(&m_drive->router(), &InputRouter::acted, this, [this](const Action& action, double value) {
        if (value > 0.0 && action.name == "menu.accept" && m_drive->simulation().isOver())
            Q_EMIT m_notice->accepted();
        else if (!QStringList{"camera", "display", "sound"}.contains(action.name.section('.', 0, 0)))
            endBriefing();
    });
    if (const QString briefing = scenario.get(scenarioType().description); !briefing.isEmpty())
        m_notice->offer(scenario.get(scenarioType().name), briefing, tr("Start"));
    else
        endBriefing();
    Q_EMIT stateChanged();
    return {};
}

void Stage::restart()
{
    if (m_drive)
        std::ignore = start(WorldPtr(m_viewport->world()));
}

void Stage::stepOnce()
{
    endBriefing();
    if (m_drive)
        m_drive->stepOnce();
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
    m_isBriefing = false;
    m_input.reset();
    m_viewport->unsetCursor();
    m_notice->hide();
    m_speaker.reset();
    m_display.reset();
    m_desk.reset();
    m_drive.reset();
}

void Stage::endBriefing()
{
    if (!std::exchange(m_isBriefing, false))
        return;
    m_notice->hide();
    m_clock.start();
    m_frames.start();
}

void Stage::tick()
{
    const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_clock.start();
    // What has been moved during a slow frame counts for the very next step.
    m_controls.devices().poll();
    m_drive->advance(seconds);
}

void Stage::showFrame()
{
    m_viewport->setMoving(m_drive->scene());
    m_viewport->setPose(m_drive->cameraPose());
}

void Stage::showEnd()
{
    constexpr qsizetype listedFaults = 8;
    m_frames.stop();
    const RunSummary summary = RunSummary::of(m_drive->simulation());
    QStringList lines{summary.text()};
    for (const Event& fault : summary.faults.mid(std::max<qsizetype>(summary.faults.size() - listedFaults, 0)))
        lines << clockText(toSeconds(fault.tick)) + "   " + fault.text;
    m_notice->offer(summary.hasFailed ? tr("The drive ended in an accident") : tr("You have arrived"), lines.join('\n'),
                    tr("Drive Again"), summary.hasFailed ? Notice::Tone::Error : Notice::Tone::Plain);
}

} // namespace ww
