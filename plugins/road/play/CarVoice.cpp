#include "road/play/CarVoice.h"

#include "core/Hash.h"
#include "play/Synthesis.h"

namespace ww::road {
namespace {

using namespace synthesis;

class CarVoice final : public Voice
{
public:
    void render(const QVariantMap& values, std::span<float> samples) override
    {
        const auto value = [&](const char* name) { return values.value(name).toDouble(); };
        // Four cylinders fire twice in each turn.
        const double firing = value("rpm") / 30.0;
        const double effort = 0.05 + 0.07 * value("throttle");
        const double rolling = 0.5 * std::sqrt(std::abs(value("speed")) / 40.0);
        const double squeal = 0.06 * value("sliding");
        const double horn = 0.12 * value("horn");
        if (std::exchange(m_isLit, values.value("flash").toBool()) != m_isLit)
            m_click.value = 0.25;

        for (float& sample : samples) {
            const double noise = m_random.between(-1.0, 1.0);
            const double hertz = m_firing.next(firing, 0.08);
            const double sum = rolling * m_rumble.next(noise, 0.0008) + m_engine.next(hertz, effort, 1.0)
                               + m_whine.next(4.0 * hertz, 0.2 * effort, 0.5)
                               + m_squeal.next(950.0 + 250.0 * noise, squeal, 0.3) + m_hornLow.next(420.0, horn, 1.0)
                               + m_hornHigh.next(500.0, horn, 1.0) + noise * m_click.next(0.0, 0.004);
            sample = static_cast<float>(std::tanh(sum));
        }
    }

private:
    Random m_random{1};
    bool m_isLit = false;
    Follower m_firing;
    Follower m_rumble;
    Follower m_click;
    Tone m_engine;
    Tone m_whine;
    Tone m_squeal;
    Tone m_hornLow;
    Tone m_hornHigh;
};

} // namespace

std::unique_ptr<Voice> makeCarVoice()
{
    return std::make_unique<CarVoice>();
}

} // namespace ww::road
