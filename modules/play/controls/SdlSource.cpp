#include "play/controls/SdlSource.h"

#include "core/Platform.h"

#include <QSet>

#include <SDL.h>

namespace ww {
namespace {

double axisShare(int value)
{
    return std::max(value / double(SDL_JOYSTICK_AXIS_MAX), -1.0);
}

class SdlSource final : public DeviceSource
{
public:
    SdlSource() = default;
    Q_DISABLE_COPY_MOVE(SdlSource)

    ~SdlSource() override
    {
        for (const Opened& opened : std::as_const(m_opened))
            close(opened);
        if (m_isStarted.value_or(false))
            SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    QList<DeviceEvent> poll() override
    {
        bool looksAround = !m_isStarted;
        if (!m_isStarted) {
            SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            // SDL knows only of its own windows' focus.
            SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            m_isStarted = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        }
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            looksAround = looksAround || event.type == SDL_JOYDEVICEADDED;
            take(event);
        }
        for (int index = 0; looksAround && index < SDL_NumJoysticks(); ++index)
            open(index);
        findSilentAxes();
        return std::exchange(m_events, {});
    }

private:
    struct Opened {
        SDL_Joystick* joystick = nullptr;
        SDL_GameController* pad = nullptr;
        QSet<int> silentAxes;
        QHash<int, int> hats;
    };

    static void close(const Opened& opened)
    {
        opened.pad ? SDL_GameControllerClose(opened.pad) : SDL_JoystickClose(opened.joystick);
    }

    void open(int index)
    {
        const int id = SDL_JoystickGetDeviceInstanceID(index);
        if (m_opened.contains(id))
            return;
        Opened opened{.pad = SDL_IsGameController(index) == SDL_TRUE ? SDL_GameControllerOpen(index) : nullptr};
        SDL_Joystick* joystick = opened.joystick =
            opened.pad ? SDL_GameControllerGetJoystick(opened.pad) : SDL_JoystickOpen(index);
        if (!joystick)
            return;
        for (int axis = 0; !opened.pad && axis < SDL_JoystickNumAxes(joystick); ++axis)
            opened.silentAxes << axis;
        m_opened.insert(id, opened);
        m_events << DeviceEvent{
            DeviceEvent::Kind::Added,
            {.id = id,
             .name = QString(SDL_JoystickName(joystick)).simplified(),
             .model = QString::asprintf("%04x:%04x", SDL_JoystickGetVendor(joystick), SDL_JoystickGetProduct(joystick)),
             .serial = SDL_JoystickGetSerial(joystick),
             .port = platform::portOf(SDL_JoystickPath(joystick)),
             .isPad = opened.pad != nullptr}};
        for (int axis = 0; opened.pad && axis < SDL_CONTROLLER_AXIS_MAX; ++axis)
            reportPadAxis(id, axis, 0);
    }

    /// SDL sends no event until an axis has moved a little, although it may know where it is.
    void findSilentAxes()
    {
        for (auto opened = m_opened.begin(); opened != m_opened.end(); ++opened) {
            opened->silentAxes.removeIf([&](int axis) {
                const bool isKnown = SDL_JoystickGetAxisInitialState(opened->joystick, axis, nullptr) == SDL_TRUE;
                if (isKnown)
                    report(opened.key(), {Input::Source::Axis, axis},
                           axisShare(SDL_JoystickGetAxis(opened->joystick, axis)));
                return isKnown;
            });
        }
    }

    void take(const SDL_Event& event)
    {
        using enum Input::Source;
        switch (event.type) {
        case SDL_JOYDEVICEREMOVED:
            if (m_opened.contains(event.jdevice.which))
                close(m_opened.take(event.jdevice.which));
            m_events << DeviceEvent{DeviceEvent::Kind::Removed, {event.jdevice.which}};
            break;
        case SDL_JOYAXISMOTION:
            report(event.jaxis.which, {Axis, event.jaxis.axis}, axisShare(event.jaxis.value));
            break;
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
            report(event.jbutton.which, {Button, event.jbutton.button}, event.jbutton.state);
            break;
        case SDL_JOYHATMOTION:
            reportHat(event.jhat);
            break;
        case SDL_CONTROLLERAXISMOTION:
            reportPadAxis(event.caxis.which, event.caxis.axis, event.caxis.value);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            report(event.cbutton.which, {PadButton, event.cbutton.button}, event.cbutton.state);
            break;
        default:
            break;
        }
    }

    void reportHat(const SDL_JoyHatEvent& hat)
    {
        if (!m_opened.contains(hat.which))
            return;
        const unsigned before = std::exchange(m_opened[hat.which].hats[hat.hat], hat.value);
        for (unsigned direction = 0; direction < 4; ++direction) {
            if (const unsigned isHeld = (unsigned(hat.value) >> direction) & 1U; isHeld != ((before >> direction) & 1U))
                report(hat.which, {Input::Source::Hat, 4 * hat.hat + int(direction)}, isHeld);
        }
    }

    /// A trigger reads from 0 up, and is spread over the whole range like any lever.
    void reportPadAxis(int id, int axis, int value)
    {
        report(id, {Input::Source::PadAxis, axis},
               axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2.0 * axisShare(value) - 1.0 : axisShare(value));
    }

    /// A pad sends everything twice, the second time as a joystick.
    void report(int id, const Input& input, double value)
    {
        if (const auto opened = m_opened.constFind(id);
            opened != m_opened.cend() && (opened->pad != nullptr) == input.isPads())
            m_events << DeviceEvent{DeviceEvent::Kind::Changed, {id}, input, value};
    }

    std::optional<bool> m_isStarted;
    QMap<int, Opened> m_opened;
    QList<DeviceEvent> m_events;
};

} // namespace

std::unique_ptr<DeviceSource> makeSdlSource()
{
    return std::make_unique<SdlSource>();
}

} // namespace ww
