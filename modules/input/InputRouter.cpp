#include "input/InputRouter.h"

#include "core/Units.h"

#include <algorithm>

namespace ww {
namespace {

using Effect = Binding::Effect;

/// How fast a stick at its end, or a held button, moves a lever.
constexpr double notchesPerSecond = 6.0;

double atNotch(const Action& action, double value)
{
    return std::clamp(roundTo(value, action.notch), action.minimum, action.maximum);
}

} // namespace

void InputRouter::setMaps(const ActionMaps& maps)
{
    releaseAll();
    m_maps = maps;
    m_wires.clear();
    for (const ActionMap& map : std::as_const(m_maps)) {
        for (const Action& action : map.actions) {
            for (const Binding& binding : action.bindings)
                m_wires.push_back({&map, &action, &binding});
        }
    }
}

bool InputRouter::setMode(int mode)
{
    if (mode != m_mode)
        releaseAll();
    return std::exchange(m_mode, mode) != mode;
}

void InputRouter::setLive(bool isLive)
{
    if (std::exchange(m_isLive, isLive) && !isLive)
        releaseAll();
}

bool InputRouter::press(const Input& input, bool isRepeat)
{
    if (!m_isLive)
        return false;
    const auto fits = [&](const Wire& wire) { return applies(wire) && wire.binding->input == input; };
    const auto isChord = [&](const Wire& wire) {
        return fits(wire) && wire.binding->held && m_down.contains(*wire.binding->held);
    };
    // A chord takes the place of what its second button does alone. Keys with Ctrl or Alt are a menu's.
    const bool isAlone = std::ranges::none_of(m_wires, isChord)
                         && (input.source != Input::Source::Key
                             || !m_down.intersects({Input::key(Qt::Key_Control), Input::key(Qt::Key_Alt)}));
    m_down << input;
    bool isBound = false;
    for (Wire& wire : m_wires) {
        if (!isChord(wire) && !(isAlone && fits(wire) && !wire.binding->held))
            continue;
        isBound = true;
        if (isRepeat && !wire.isDown)
            continue;
        wire.isDown = true;
        wire.progress = -1.0;
        if (wire.action->kind != Action::Kind::Lever)
            combine(*wire.action, wire.binding->isVertical);
        else if (wire.binding->effect == Effect::ToMaximum)
            change(*wire.action, wire.action->maximum);
        else
            step(wire, wire.binding->effect != Effect::Decrease, isRepeat);
    }
    return isBound;
}

bool InputRouter::release(const Input& input)
{
    m_down.remove(input);
    bool wasDown = false;
    for (Wire& wire : m_wires) {
        if ((wire.binding->input == input || wire.binding->held == input) && std::exchange(wire.isDown, false)) {
            wasDown = true;
            combine(*wire.action, wire.binding->isVertical);
        }
    }
    return wasDown;
}

bool InputRouter::move(const Input& input, std::optional<double> raw)
{
    bool isBound = false;
    for (Wire& wire : m_wires) {
        const Binding& binding = *wire.binding;
        if (binding.input != input)
            continue;
        isBound = isBound || applies(wire);
        if (!raw)
            wire.output.reset();
        else if (binding.effect == Effect::Stick)
            wire.output = binding.response.ofStick(*raw, wire.output.value_or(0.0));
        else if (wire.action->kind == Action::Kind::Lever)
            followLever(wire, *raw);
        else
            wire.output = binding.response.ofLever(*raw);
        combine(*wire.action, binding.isVertical);
    }
    return isBound;
}

/// The action's value, or the nearest to it that the lever can ask for.
double InputRouter::reachOf(const Wire& wire) const
{
    const Action& action = *wire.action;
    const auto [low, high] = std::minmax(wire.binding->response.from, wire.binding->response.to);
    return atNotch(
        action, std::lerp(action.minimum, action.maximum, std::clamp(action.shareOf(value(action.name)), low, high)));
}

void InputRouter::followLever(Wire& wire, double raw)
{
    constexpr double tremble = 0.012;
    const Action& action = *wire.action;
    const auto askedAt = [&](double reading) {
        return atNotch(action, std::lerp(action.minimum, action.maximum, wire.binding->response.ofLever(reading)));
    };
    // A lever that rests between two notches must not flicker.
    if (wire.output == askedAt(raw) || wire.output == askedAt(raw - tremble) || wire.output == askedAt(raw + tremble))
        return;
    const double asked = askedAt(raw);
    const std::optional<double> before = std::exchange(wire.output, asked);
    const double current = reachOf(wire);
    const bool takesOver = before && m_isLive && applies(wire) && (*before - current) * (asked - current) <= 0.0;
    wire.isStray = !takesOver;
    if (takesOver)
        change(action, asked);
}

QList<InputRouter::StrayLever> InputRouter::strayLevers() const
{
    QList<StrayLever> levers;
    for (const Wire& wire : m_wires) {
        if (wire.isStray && wire.output && applies(wire) && *wire.output != reachOf(wire))
            levers << StrayLever{wire.action, *wire.output};
    }
    return levers;
}

void InputRouter::advance(double seconds)
{
    for (Wire& wire : m_wires) {
        const Binding& binding = *wire.binding;
        if (wire.action->kind != Action::Kind::Lever || !m_isLive || !applies(wire))
            continue;
        // Keys repeat by themselves.
        const bool repeats = wire.isDown && binding.input.isControllers() && binding.effect != Effect::ToMaximum;
        const double speed = binding.effect == Effect::Stick
                                 ? wire.output.value_or(0.0)
                                 : (repeats ? (binding.effect == Effect::Decrease ? -1.0 : 1.0) : 0.0);
        wire.progress = speed == 0.0 ? 0.5 : wire.progress + std::abs(speed) * notchesPerSecond * seconds;
        if (wire.progress >= 1.0) {
            wire.progress -= 1.0;
            step(wire, speed > 0.0, true);
        }
    }
}

void InputRouter::step(const Wire& wire, bool goesUp, bool isRepeat)
{
    const Action& action = *wire.action;
    const double now = value(action.name);
    if (!goesUp || !isRepeat || now < action.repeatsUpTo)
        change(action, atNotch(action, now + (goesUp ? action.notch : -action.notch)));
}

/// Gives a button or an axis the value of all its bindings together.
void InputRouter::combine(const Action& action, bool isVertical)
{
    if (action.kind == Action::Kind::Lever)
        return;
    const bool isButton = action.kind == Action::Kind::Button;
    double sum = 0.0;
    for (const Wire& wire : m_wires) {
        if (wire.action != &action || wire.binding->isVertical != isVertical || !m_isLive || !applies(wire))
            continue;
        const double amount =
            wire.isDown ? (wire.binding->effect == Effect::Decrease ? -1.0 : 1.0) : wire.output.value_or(0.0);
        sum += isButton ? double(amount > 0.7) : amount;
    }
    // An axis's notch is 1 unless it asks for finer steps than these, as a steering wheel does.
    change(action, std::clamp(roundTo(sum, std::min(action.notch, 0.01)), -1.0, 1.0), isVertical);
}

void InputRouter::releaseAll()
{
    m_down.clear();
    for (Wire& wire : m_wires) {
        wire.isDown = false;
        if (wire.action->kind != Action::Kind::Lever)
            change(*wire.action, 0.0, wire.binding->isVertical);
    }
}

void InputRouter::set(const QString& name, double value)
{
    if (const ActionMap* map = mapOf(m_maps, name); map && map->mode.value_or(m_mode) == m_mode) {
        const Action& action = *findAction(m_maps, name);
        change(action, atNotch(action, value));
    }
}

void InputRouter::change(const Action& action, double value, bool isVertical)
{
    if (std::exchange(m_values[{action.name, isVertical}], value) != value)
        Q_EMIT acted(action, value, isVertical);
}

} // namespace ww
