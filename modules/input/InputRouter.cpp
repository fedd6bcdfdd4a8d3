#include "input/InputRouter.h"

#include "core/Units.h"

#include <algorithm>

namespace ww {

const Action* InputRouter::find(const QString& name) const
{
    const auto found = std::ranges::find(m_actions, name, &Action::name);
    return found == m_actions.end() ? nullptr : &*found;
}

bool InputRouter::forEachBinding(const Input& input,
                                 const std::function<void(const Action&, Binding::Effect)>& visit) const
{
    bool isBound = false;
    for (const Action& action : m_actions) {
        for (const Binding& binding : action.bindings) {
            if (binding.input == input && action.mode.value_or(m_mode) == m_mode) {
                visit(action, binding.effect);
                isBound = true;
            }
        }
    }
    return isBound;
}

bool InputRouter::press(const Input& input, bool isRepeat)
{
    return forEachBinding(input, [&](const Action& action, Binding::Effect effect) {
        const double now = value(action.name);
        if (effect == Binding::Effect::Decrease)
            set(action.name, now - action.notch);
        else if (effect != Binding::Effect::Increase)
            set(action.name, isRepeat && action.kind == Action::Kind::Button ? now : action.maximum);
        else if (!isRepeat || now < action.repeatsUpTo)
            set(action.name, now + action.notch);
    });
}

void InputRouter::setMode(int mode)
{
    if (mode != m_mode)
        releaseAll();
    m_mode = mode;
}

bool InputRouter::release(const Input& input)
{
    return forEachBinding(input, [&](const Action& action, Binding::Effect) {
        if (action.kind == Action::Kind::Button)
            set(action.name, 0.0);
    });
}

bool InputRouter::move(const Input& input, double amount)
{
    return forEachBinding(input, [&](const Action& action, Binding::Effect) { Q_EMIT acted(action, amount); });
}

void InputRouter::releaseAll()
{
    for (const Action& action : std::as_const(m_actions)) {
        if (action.kind == Action::Kind::Button)
            set(action.name, 0.0);
    }
}

void InputRouter::set(const QString& name, double value)
{
    const Action* action = find(name);
    if (!action || action->mode.value_or(m_mode) != m_mode)
        return;
    const double notched = std::clamp(roundTo(value, action->notch), action->minimum, action->maximum);
    if (std::exchange(m_values[name], notched) != notched)
        Q_EMIT acted(*action, notched);
}

} // namespace ww
