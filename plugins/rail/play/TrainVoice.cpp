#include "rail/play/TrainVoice.h"

#include "core/Hash.h"
#include "play/Synthesis.h"

namespace ww::rail {
namespace {

using namespace synthesis;

class TrainVoice final : public Voice
{
public:
    void render(const QVariantMap& values, std::span<float> samples) override
    {
        constexpr double railLength = 30.0;
        const auto value = [&](const char* name) { return values.value(name).toDouble(); };
        const double speed = std::abs(value("speed"));
        const double effort =
            (value("cutout") == 0.0 ? value("power") : 0.0) + value("dynamic") * std::min(speed / 3.0, 1.0);
        const double venting = std::min(std::abs(value("pipe_pressure") - m_pipe.value_or(value("pipe_pressure")))
                                            / (double(samples.size()) * sampleSeconds) / 6e4,
                                        1.0);
        const double horn = 0.14 * value("horn");
        const bool isAlarmed = value("vigilance_alarm") + value("supervision") > 0.0;
        m_pipe = value("pipe_pressure");

        for (float& sample : samples) {
            m_time += sampleSeconds;
            m_distance += speed * sampleSeconds;
            const double noise = m_random.between(-1.0, 1.0);
            const double rumble = m_rumble.next(noise, 0.0012);
            const double sinceJoint = std::fmod(m_distance, railLength);
            const double knock =
                speed > 0.5 ? std::exp(-40.0 * (sinceJoint < 2.4 ? sinceJoint : sinceJoint - 2.4) / speed) : 0.0;
            const double sum = rumble * (0.55 * std::sqrt(speed / 40.0) + 1.2 * knock * std::min(speed / 10.0, 1.0))
                               + (noise - rumble) * m_hiss.next(0.08 * venting, 0.15)
                               + m_motor.next(90.0 + 16.0 * speed, 0.07 * effort, 0.6)
                               + m_hornLow.next(370.0, horn, 1.0) + m_hornHigh.next(660.0, horn, 1.0)
                               + m_alarm.next(1100.0, isAlarmed && std::fmod(m_time, 0.5) < 0.25 ? 0.15 : 0.0, 0.0);
            sample = static_cast<float>(std::tanh(sum));
        }
    }

private:
    Random m_random{1};
    double m_time = 0.0;
    double m_distance = 0.0;
    std::optional<double> m_pipe;
    Follower m_rumble;
    Follower m_hiss;
    Tone m_motor;
    Tone m_hornLow;
    Tone m_hornHigh;
    Tone m_alarm;
};

} // namespace

std::unique_ptr<Voice> makeTrainVoice()
{
    return std::make_unique<TrainVoice>();
}

} // namespace ww::rail
