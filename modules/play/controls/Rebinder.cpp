#include "play/controls/Rebinder.h"

#include "core/Units.h"
#include "play/controls/Prompt.h"

#include <QApplication>
#include <QKeyEvent>

namespace ww {

Rebinder::Rebinder(BindingStore& store, Prompt& prompt) : m_store(store), m_prompt(prompt)
{
    Devices& devices = store.controls().devices();
    devices.addListener(*this);
    connect(&devices, &Devices::changed, this, &Rebinder::take);
    connect(&devices, &Devices::rearranged, this, &Rebinder::followDevices);
    connect(this, &QObject::destroyed, &devices, [&devices] { devices.setAsking(true); });
    rest();
}

ActionMap Rebinder::map() const
{
    return *mapOf(m_store.controls().maps(), m_action);
}

void Rebinder::enter(Step step)
{
    m_step = step;
    m_store.controls().devices().setAsking(step == Step::Resting || step == Step::Identifying);
    step == Step::Capturing ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
}

void Rebinder::rest()
{
    enter(Step::Resting);
    if (const QString question = m_store.controls().devices().questionText(); !question.isEmpty())
        m_prompt.ask(question);
    else if (const std::optional<Problem>& problem = m_store.controls().profiles().problem())
        m_prompt.ask(problem->message());
    else
        m_prompt.tell(
            m_store.isForScenario()
                ? tr("These bindings go with the scenario to every student. A student’s own changes come before them.")
                : tr("Choose an action, and add a key, a button or a lever to it. Changes are kept at once."));
}

void Rebinder::capture(const QString& action, const Binding& wanted, const QString& instruction,
                       std::optional<qsizetype> replaced)
{
    m_action = action;
    m_replaced = replaced;
    m_capture.emplace(wanted, m_store.controls().devices());
    enter(Step::Capturing);
    m_prompt.ask(instruction, {{tr("Cancel"), [this] { rest(); }}});
}

bool Rebinder::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPrompts = watched == &m_prompt && map().time == ActionMap::Driving;
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        takeKey(static_cast<QKeyEvent&>(*event));
    } else if (isPrompts
               && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease)) {
        if (const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button(); button <= Qt::ForwardButton)
            take(Input::button(button), event->type() == QEvent::MouseButtonPress ? 1.0 : 0.0);
    } else if (isPrompts && event->type() == QEvent::Wheel) {
        for (const double value : {1.0, 0.0})
            take(Input::wheel(static_cast<QWheelEvent*>(event)->angleDelta().y() > 0), value);
    } else {
        return false;
    }
    return true;
}

void Rebinder::takeKey(const QKeyEvent& event)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    const bool isModifier =
        QList<int>{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt, Qt::Key_Meta, Qt::Key_AltGr}.contains(event.key());
    if (event.isAutoRepeat() || event.key() == 0 || event.key() == Qt::Key_unknown)
        return;
    if (event.key() == Qt::Key_Escape && isPress) {
        rest();
    } else if (!map().holdsShortcuts) {
        take(Keyboard::keyOf(event), isPress ? 1.0 : 0.0);
    } else if (isPress && !isModifier) {
        m_caught = {{Input::shortcut(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key())))}};
        settleConflicts();
    }
}

void Rebinder::take(const Input& input, double value, int device)
{
    if (m_step == Step::Calibrating && input == m_caught.binding.input) {
        Response& response = m_caught.binding.response;
        response.centre = roundTo(value, 0.001);
        response.low = std::min(response.low, response.centre);
        response.high = std::max(response.high, response.centre);
    }
    // Controllers are read only during a drive.
    if (m_step != Step::Capturing || (input.isControllers() && map().time != ActionMap::Driving))
        return;
    if (const std::optional<Capture::Caught> caught =
            m_capture ? m_capture->take(input, value, device) : std::nullopt) {
        m_caught = *caught;
        input.isControllers() && !input.isPads() && input.device.isEmpty() ? findRole() : settleConflicts();
    }
}

void Rebinder::findRole()
{
    Devices& devices = m_store.controls().devices();
    enter(Step::AboutToIdentify);
    if (const QList<DeviceRole> roles = devices.rolesToAdd(m_caught.device); !roles.isEmpty()) {
        m_store.putRoles(roles);
        if (roles.size() > 1)
            devices.forgetRoles();
    }
    // The question waits for a click, or the lever that is still on its way would answer it.
    const auto identify = [this] {
        enter(Step::Identifying);
        followDevices();
    };
    if (devices.roleOf(m_caught.device).isEmpty())
        m_prompt.ask(tr("Got it. Your devices look alike, so to finish, show which is which."),
                     {{tr("Tell Them Apart"), identify}, {tr("Cancel"), [this] { rest(); }}});
    else
        identify();
}

void Rebinder::followDevices()
{
    const Devices& devices = m_store.controls().devices();
    const QString role = devices.roleOf(m_caught.device);

    if (m_step == Step::Identifying && !role.isEmpty()) {
        m_caught.binding.input.device = role;
        if (m_caught.binding.held)
            m_caught.binding.held->device = role;
        settleConflicts();
    } else if (m_step == Step::Identifying && devices.question()) {
        m_prompt.ask(devices.questionText(), {{tr("Cancel"), [this] { rest(); }}});
    } else if (m_step == Step::Identifying || m_step == Step::Resting) {
        rest();
    }
}

/// The binding that the new one replaces, or else the action's first of the same sort.
std::optional<qsizetype> Rebinder::counterpart() const
{
    const Bindings bindings = m_store.action(m_action).bindings;
    const Binding& own = m_caught.binding;
    const auto alike = std::ranges::find_if(bindings, [&](const Binding& other) {
        return other.effect == own.effect && other.isVertical == own.isVertical
               && other.input.isControllers() == own.input.isControllers();
    });
    return m_replaced || alike == bindings.end() ? m_replaced : alike - bindings.begin();
}

void Rebinder::settleConflicts()
{
    const Controls& controls = m_store.controls();
    QStringList others;
    for (const auto& [action, binding] : controls.conflicts(m_store.maps(), m_action, m_caught.binding))
        others << tr("“%1”").arg(action.label);
    if (others.isEmpty()) {
        finish(false);
        return;
    }
    enter(Step::Deciding);
    const std::optional<qsizetype> old = counterpart();
    const QString label = controls.labelOf(m_caught.binding);
    const QString users = QLocale().createSeparatedList(others);
    m_prompt.ask(old ? tr("%1 is already used for %2. A swap takes %3 from this action, and gives it to that.")
                           .arg(label, users, controls.labelOf(m_store.action(m_action).bindings.value(*old)))
                     : tr("%1 is already used for %2.").arg(label, users),
                 {{old ? tr("Swap") : tr("Take It Over"), [this] { finish(true); }},
                  {tr("Keep Both"), [this] { finish(false); }},
                  {tr("Cancel"), [this] { rest(); }}});
}

void Rebinder::finish(bool swaps)
{
    QList<Action> changed{m_store.action(m_action)};
    const std::optional<qsizetype> replaced = swaps ? counterpart() : m_replaced;
    const std::optional<Binding> old =
        replaced ? std::optional(changed.first().bindings.value(*replaced)) : std::nullopt;
    for (const auto& [action, binding] : swaps
                                             ? m_store.controls().conflicts(m_store.maps(), m_action, m_caught.binding)
                                             : QList<std::pair<Action, Binding>>()) {
        const auto known = std::ranges::find(changed, action.name, &Action::name);
        Bindings& theirs = (known == changed.end() ? changed.emplace_back(action) : *known).bindings;
        // A menu's shortcut and a key are not the same sort of thing, nor are a button and an axis.
        if (old && old->input.isAxis() == binding.input.isAxis()
            && (old->input.source == Input::Source::Shortcut) == (binding.input.source == Input::Source::Shortcut))
            theirs[theirs.indexOf(binding)] = {old->input, binding.effect, binding.isVertical, old->held,
                                               binding.response};
        else
            theirs.removeOne(binding);
    }
    Bindings& own = changed.first().bindings;
    if (const qsizetype index = old ? own.indexOf(*old) : -1; index >= 0)
        own[index] = m_caught.binding;
    else if (!own.contains(m_caught.binding))
        own << m_caught.binding;
    rest();
    m_store.put(changed);
    Q_EMIT bound(changed.first().bindings.indexOf(m_caught.binding));
}

void Rebinder::calibrate(const QString& action, qsizetype index)
{
    m_action = action;
    m_replaced = index;
    m_caught = {m_store.action(action).bindings.value(index)};
    Response& response = m_caught.binding.response;
    response.low = response.centre = response.high =
        roundTo(m_store.controls().devices().reading(m_caught.binding.input).value_or(0.0), 0.001);
    enter(Step::Calibrating);
    const auto done = [this] {
        Response& seen = m_caught.binding.response;
        if (seen.high - seen.low < 0.1) {
            m_prompt.ask(tr("It hardly moved, so nothing was changed."));
            enter(Step::Resting);
            return;
        }
        seen.centre = m_caught.binding.effect == Binding::Effect::Stick ? seen.centre : 0.0;
        finish(false);
    };
    m_prompt.ask(m_caught.binding.effect == Binding::Effect::Stick ? tr("Move it to both its ends, and let it go.")
                                                                   : tr("Move it to both its ends."),
                 {{tr("Done"), done}, {tr("Cancel"), [this] { rest(); }}});
}

} // namespace ww
