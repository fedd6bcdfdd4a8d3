#include "play/Stage.h"

#include "document/CoreTypes.h"
#include "play/DisplayPane.h"
#include "play/Notice.h"
#include "play/Speaker.h"
#include "play/shell/QuickView.h"
#include "render/Viewport.h"
#include "world/Runs.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace ww {

Stage::Stage(QList<Role> roles, QWidget* parent)
    : QWidget(parent)
    , m_roles(std::move(roles))
    , m_viewport(new Viewport)
    , m_notice(new Notice(m_viewport))
{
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

Stage::~Stage() = default;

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
    m_viewport->installEventFilter(this);
    m_viewport->setFocus();
    showFrame();
    const Object scenario = world->document().scenario();
    // The clock waits for the student to read, until they click the button or touch a control.
    m_isBriefing = true;
    connect(&m_drive->router(), &InputRouter::acted, this, [this](const Action& action) {
        if (!QStringList{"camera", "display", "sound"}.contains(action.name.section('.', 0, 0)))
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
    m_viewport->removeEventFilter(this);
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

bool Stage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return takeMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::Wheel:
        return m_drive->router().move(Input::wheel(), static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0);
    case QEvent::FocusOut:
        m_drive->router().releaseAll();
        return false;
    default:
        return false;
    }
}

bool Stage::takeKey(const QKeyEvent& event)
{
    const Input key = Input::key(static_cast<Qt::Key>(event.key()));
    if (event.type() == QEvent::KeyRelease)
        return !event.isAutoRepeat() && m_drive->router().release(key);
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)
           && m_drive->router().press(key, event.isAutoRepeat());
}

bool Stage::takeMouse(const QMouseEvent& event)
{
    const QPointF moved = event.position() - std::exchange(m_lastMouse, event.position());
    if (event.type() == QEvent::MouseMove)
        m_drive->look({moved.x(), moved.y()});
    else if (event.type() == QEvent::MouseButtonRelease)
        m_drive->router().release(Input::button(event.button()));
    else
        m_drive->router().press(Input::button(event.button()));
    return true;
}

} // namespace ww
