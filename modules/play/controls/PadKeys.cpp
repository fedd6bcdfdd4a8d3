#include "play/controls/PadKeys.h"

#include "play/controls/ControlsDialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>

namespace ww {

PadKeys::PadKeys(Controls& controls, std::function<bool()> isWanted)
    : m_controls(controls)
    , m_isWanted(std::move(isWanted))
{
    controls.devices().addListener(*this);
    connect(&controls.devices(), &Devices::changed, this, &PadKeys::take);
}

bool PadKeys::isBound(const Input& input) const
{
    return std::ranges::any_of(m_controls.maps(), [&](const ActionMap& map) {
        return std::ranges::any_of(map.actions, [&](const Action& action) {
            return std::ranges::count(action.bindings, input, &Binding::input) > 0;
        });
    });
}

void PadKeys::take(const Input& input, double value)
{
    static const QHash<QString, Qt::Key> keys{
        {"pad up", Qt::Key_Up},       {"pad down", Qt::Key_Down},    {"pad left", Qt::Key_Left},
        {"pad right", Qt::Key_Right}, {"pad lefty-", Qt::Key_Up},    {"pad lefty+", Qt::Key_Down},
        {"pad leftx-", Qt::Key_Left}, {"pad leftx+", Qt::Key_Right}, {"pad a", Qt::Key_Return},
        {"pad b", Qt::Key_Escape},    {"pad start", Qt::Key_Escape}, {"pad x", Qt::Key_Backspace},
        {"pad rb", Qt::Key_Tab},      {"pad lb", Qt::Key_Backtab}};
    QString name = input.toString();
    if (input.isAxis()) {
        const int lean = std::abs(value) > (m_leaning.value(name) == 0 ? 0.7 : 0.4) ? (value > 0.0 ? 1 : -1) : 0;
        value = std::exchange(m_leaning[name], lean) == lean ? 0.0 : std::abs(lean);
        name += lean > 0 ? '+' : '-';
    }
    const auto* controls = qobject_cast<ControlsDialog*>(QApplication::activeModalWidget());
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* target = popup ? (popup->focusWidget() ? popup->focusWidget() : popup) : QApplication::focusWidget();
    if (value == 0.0 || !keys.contains(name) || !target || (controls && controls->isListening()))
        return;
    if (!QApplication::activeModalWidget() && !m_isWanted() && (name != "pad start" || isBound(input)))
        return;
    if (const Profiles& profiles = m_controls.profiles();
        !controls && profiles.key() == "keyboard" && profiles.current().changesSince(profiles.shipped()).isEmpty()) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                std::ignore = m_controls.changeProfiles([](Profiles& own) {
                    own.choose("gamepad");
                    return Status();
                });
            },
            Qt::QueuedConnection);
    }
    const bool takesSpace = qobject_cast<QCheckBox*>(target) || qobject_cast<QComboBox*>(target);
    const Qt::Key key = keys[name] == Qt::Key_Return && takesSpace ? Qt::Key_Space : keys[name];
    // Posted, so that a drive that the key resumes does not get the same press.
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(target, new QKeyEvent(type, key, Qt::NoModifier));
}

} // namespace ww
