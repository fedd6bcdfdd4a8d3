#include "play/Speaker.h"

#include <QSettings>

#include <SDL.h>

namespace ww {

Speaker::Speaker(Drive& drive)
    : m_drive(drive)
    , m_voice(drive.role().makeVoice ? drive.role().makeVoice() : nullptr)
    , m_isMuted(QSettings().value("muted").toBool())
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (!m_voice || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        m_voice.reset();
        return;
    }
    const SDL_AudioSpec format{.freq = Voice::sampleRate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    m_device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    SDL_PauseAudioDevice(m_device, 0);
    connect(&drive, &Drive::advanced, this, &Speaker::topUp);
    connect(&drive.router(), &InputRouter::acted, this, [this](const Action& action, double value) {
        if (action.name == "sound.mute" && value > 0.0)
            QSettings().setValue("muted", m_isMuted = !m_isMuted);
    });
}

Speaker::~Speaker()
{
    if (!m_voice)
        return;
    SDL_CloseAudioDevice(m_device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::topUp()
{
    // Enough to last until the next frame of a software renderer.
    constexpr std::size_t queued = Voice::sampleRate / 5;
    const std::size_t waiting = SDL_GetQueuedAudioSize(m_device) / sizeof(float);
    if (m_device == 0 || m_isMuted || waiting >= queued)
        return;
    std::vector<float> samples(queued - waiting);
    m_voice->render(m_drive.values(), samples);
    SDL_QueueAudio(m_device, samples.data(), static_cast<std::uint32_t>(samples.size() * sizeof(float)));
}

} // namespace ww
