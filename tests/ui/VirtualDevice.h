#pragma once

#include <QtGlobal>

#include <SDL.h>

namespace ww::test {

/// A controller that SDL makes up. It is plugged in for as long as it exists.
class VirtualDevice
{
public:
    enum class Kind { Quadrant, Pad };

    explicit VirtualDevice(Kind kind = Kind::Quadrant)
    {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        const bool isPad = kind == Kind::Pad;
        const SDL_VirtualJoystickDesc description{
            .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            .type = Uint16(isPad ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_THROTTLE),
            .naxes = Uint16(isPad ? 6 : 3),
            .nbuttons = Uint16(isPad ? 15 : 9),
            .nhats = Uint16(isPad ? 0 : 1),
            .vendor_id = Uint16(isPad ? 0x1234 : 0x06a3),
            .product_id = Uint16(isPad ? 0x5678 : 0x0c2d),
            .name = isPad ? "Test pad" : "Quadrant"};
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        for (int axis = 0; !isPad && axis < 3; ++axis)
            SDL_JoystickSetVirtualAxis(m_joystick, axis, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickUpdate();
    }

    ~VirtualDevice()
    {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(m_joystick);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    Q_DISABLE_COPY_MOVE(VirtualDevice)

    /// These leave an event for the program to find.
    void move(int axis, double to) const
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(to * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickUpdate();
    }

    void hold(int button, bool isHeld) const
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, isHeld ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }

    void tap(int button) const
    {
        hold(button, true);
        hold(button, false);
    }

    void tapHat(Uint8 direction) const
    {
        for (const Uint8 value : {direction, Uint8(SDL_HAT_CENTERED)}) {
            SDL_JoystickSetVirtualHat(m_joystick, 0, value);
            SDL_JoystickUpdate();
        }
    }

private:
    SDL_Joystick* m_joystick = nullptr;
};

} // namespace ww::test
