#include "input/Capture.h"

#include "input/Devices.h"

namespace ww {

Capture::Capture(Binding wanted, const Devices& devices) : m_wanted(std::move(wanted))
{
    for (const Device& device : devices.all())
        m_baselines.insert(device.id, devices.readingsOf(device.id));
}

std::optional<Capture::Caught> Capture::take(const Input& input, double value, int device)
{
    constexpr double clearMove = 0.4;
    using enum Binding::Effect;
    const bool wantsAxis = m_wanted.effect == Lever || m_wanted.effect == Stick;
    Caught caught{m_wanted, device};
    caught.binding.input = input;
    caught.binding.held.reset();

    if (input.isAxis()) {
        const Input own{input.source, input.code};
        const double start = m_baselines[device].value(own, value);
        m_baselines[device][own] = start;
        if (std::abs(value - start) < clearMove || !(wantsAxis || m_wanted.effect == Press))
            return std::nullopt;
        caught.binding.effect = wantsAxis ? m_wanted.effect : Lever;
        caught.binding.response.isInverted = value < start;
        // A trigger or a pedal rests at an end.
        if (m_wanted.effect == Stick && std::abs(start) > 0.9)
            caught.binding.response.centre = std::round(start);
        return caught;
    }
    // A quadrant's lever presses a button in its detent, which is not what was asked for.
    if (wantsAxis)
        return std::nullopt;
    if (value == 0.0)
        return m_first && m_first->binding.input == input && m_first->device == device ? m_first : std::nullopt;
    if (!m_first || m_first->device != device || m_first->binding.input == input) {
        m_first = caught;
        return std::nullopt;
    }
    caught.binding.held = m_first->binding.input;
    return caught;
}

} // namespace ww
