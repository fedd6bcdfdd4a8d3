#include "play/controls/DriveInput.h"

#include "play/Drive.h"
#include "render/Viewport.h"

#include <QGuiApplication>
#include <QLabel>
#include <QMouseEvent>

namespace ww {
namespace {

Bindings allBindings(const InputRouter& router)
{
    Bindings all;
    for (const ActionMap& map : router.maps()) {
        for (const Action& action : map.actions)
            all << action.bindings;
    }
    return all;
}

} // namespace

DriveInput::DriveInput(Drive& drive, Controls& controls, Viewport& viewport, std::function<bool()> hasFocus)
    : m_drive(drive)
    , m_controls(controls)
    , m_viewport(viewport)
    , m_hasFocus(std::move(hasFocus))
    , m_advice(std::make_unique<QLabel>(&viewport))
{
    m_advice->setObjectName("deviceAdvice");
    m_advice->setTextFormat(Qt::PlainText);
    m_advice->setWordWrap(true);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_unboundExpiry.setSingleShot(true);

    Devices& devices = controls.devices();
    devices.addListener(*this);
    controls.readLayout();
    viewport.installEventFilter(this);
    connect(&controls, &Controls::changed, this, &DriveInput::rebind);
    connect(&devices, &Devices::rearranged, this, &DriveInput::rebind);
    connect(&devices, &Devices::changed, this, &DriveInput::takeDevice);
    connect(&devices, &Devices::lost, this, &DriveInput::lose);
    connect(&drive, &Drive::advanced, this, &DriveInput::showAdvice);
    connect(&drive, &Drive::modeChanged, this, [this] {
        m_lost = m_drive.isPaused() ? m_lost : QString();
        showAdvice();
    });
    connect(&m_unboundExpiry, &QTimer::timeout, this, &DriveInput::showAdvice);
    connect(
        qGuiApp, &QGuiApplication::focusWindowChanged, this, [this] { m_drive.router().setLive(m_hasFocus()); },
        Qt::QueuedConnection);
    rebind();
}

DriveInput::~DriveInput() = default;

void DriveInput::rebind()
{
    m_drive.rebind(m_controls);
    for (const Binding& binding : allBindings(m_drive.router())) {
        if (binding.input.isAxis())
            m_drive.router().move(binding.input, m_controls.devices().reading(binding.input));
    }
    showAdvice();
}

void DriveInput::takeDevice(const Input& input, double value, int device)
{
    InputRouter& router = m_drive.router();
    router.setLive(m_hasFocus());
    const bool isBound =
        input.isAxis() ? router.move(input, value) : (value > 0.0 ? router.press(input) : router.release(input));
    if (isBound && !input.isAxis())
        m_used << device;
    if (isBound && input.source == Input::Source::PadAxis && std::abs(value) > 0.3 && value > -1.0)
        m_used << device;
    const Bindings bindings = allBindings(router);
    if (!input.isAxis() && value > 0.0 && m_hasFocus() && std::ranges::none_of(bindings, [&](const Binding& binding) {
            return binding.input.isControllers() && binding.input.isPads() == input.isPads()
                   && binding.input.device == input.device;
        })) {
        const QList<Device> all = m_controls.devices().all();
        m_unbound = std::ranges::find(all, device, &Device::id)->name;
        m_unboundExpiry.start(8000);
    }
    showAdvice();
}

void DriveInput::lose(const Device& device)
{
    const QString role = m_controls.devices().roleOf(device.id);
    const Bindings bindings = allBindings(m_drive.router());
    const bool hasBindings = !role.isEmpty() && std::ranges::any_of(bindings, [&](const Binding& binding) {
        return binding.input.device == role;
    });
    if (!hasBindings && !m_used.contains(device.id))
        return;
    m_drive.setPaused(true);
    m_lostExpiry = m_drive.run().tick() + toTicks(10.0);
    m_lost = hasBindings ? std::ranges::find(m_controls.devices().roles(), role, &DeviceRole::id)->name : device.name;
}

QString DriveInput::advice() const
{
    if (m_controls.devices().question())
        return m_controls.devices().questionText();
    if (!m_lost.isEmpty() && m_drive.isExam())
        return m_drive.run().tick() < m_lostExpiry ? tr("“%1” was unplugged. The exam goes on.").arg(m_lost)
                                                   : QString();
    if (!m_lost.isEmpty())
        return tr("Paused, because “%1” was unplugged. To go on, press %2.")
            .arg(m_lost, m_controls.hint("drive.pause"));
    if (m_unboundExpiry.isActive())
        return tr("“%1” is not set up. Choose a profile for it in Controls (%2).")
            .arg(m_unbound, m_controls.hint("window.controls"));
    QStringList levers;
    for (const InputRouter::StrayLever& lever : m_drive.router().strayLevers())
        levers << lever.action->label;
    if (!levers.isEmpty() && !m_drive.isAutomatic())
        return tr("%1: your lever takes over once it meets the one on the screen.").arg(levers.join(", "));
    const std::optional<Problem>& problem = m_controls.profiles().problem();
    return problem && toSeconds(m_drive.simulation().board().tick()) < 15.0 ? problem->message() : QString();
}

void DriveInput::showAdvice()
{
    m_drive.showStrayLevers();
    const QString text = advice();
    m_advice->setText(text);
    m_advice->setVisible(!text.isEmpty());
    if (text.isEmpty())
        return;
    const int width = std::min(m_advice->fontMetrics().horizontalAdvance(text) + 40, m_viewport.width() - 40);
    const int height = m_advice->heightForWidth(width);
    m_advice->setGeometry((m_viewport.width() - width) / 2, m_viewport.height() - height - 8, width, height);
}

bool DriveInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    InputRouter& router = m_drive.router();
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = static_cast<QKeyEvent&>(*event);
        router.setLive(true);
        return event->type() == QEvent::KeyPress ? router.press(Keyboard::keyOf(key), key.isAutoRepeat())
                                                 : !key.isAutoRepeat() && router.release(Keyboard::keyOf(key));
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return takeMouse(static_cast<QMouseEvent&>(*event));
    case QEvent::Wheel:
        takeWheel(static_cast<QWheelEvent*>(event)->angleDelta().y());
        return true;
    case QEvent::FocusOut:
        router.releaseAll();
        return false;
    case QEvent::Resize:
        showAdvice();
        return false;
    default:
        return false;
    }
}

bool DriveInput::takeMouse(const QMouseEvent& event)
{
    constexpr double pixelsOfTravel = 160.0;
    InputRouter& router = m_drive.router();
    const QPointF moved = event.position() - std::exchange(m_lastMouse, event.position());
    if (event.type() == QEvent::MouseButtonRelease) {
        m_held.reset();
        if (m_drive.console() && event.button() == Qt::LeftButton && (m_lastMouse - m_pressed).manhattanLength() < 5.0)
            m_drive.console()->click(m_viewport.camera(), {m_lastMouse.x(), m_lastMouse.y()});
        router.release(Input::button(event.button()));
    } else if (event.type() != QEvent::MouseMove) {
        router.setLive(true);
        m_pressed = m_lastMouse;
        const QString lever = m_drive.cabLeverAt(m_viewport.camera(), {m_lastMouse.x(), m_lastMouse.y()});
        if (lever.isEmpty() || event.button() != Qt::LeftButton)
            router.press(Input::button(event.button()));
        else
            m_held = {lever, router.value(lever), m_lastMouse.y()};
    } else if (m_held) {
        const Action& action = *findAction(router.maps(), m_held->action);
        router.set(action.name,
                   m_held->start
                       + (m_held->startY - m_lastMouse.y()) / pixelsOfTravel * (action.maximum - action.minimum));
    } else {
        m_drive.look({moved.x(), moved.y()});
        m_viewport.setCursor(m_drive.cabLeverAt(m_viewport.camera(), {m_lastMouse.x(), m_lastMouse.y()}).isEmpty()
                                 ? Qt::ArrowCursor
                                 : Qt::SizeVerCursor);
    }
    return true;
}

/// A touchpad sends parts of a notch.
void DriveInput::takeWheel(int angle)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    for (m_wheelAngle += angle; std::abs(m_wheelAngle) >= notch; m_wheelAngle -= m_wheelAngle > 0 ? notch : -notch) {
        m_drive.router().press(Input::wheel(m_wheelAngle > 0));
        m_drive.router().release(Input::wheel(m_wheelAngle > 0));
    }
}

} // namespace ww
