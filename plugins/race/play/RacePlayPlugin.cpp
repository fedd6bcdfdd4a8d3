#include "core/Hash.h"
#include "play/PlayPlugin.h"
#include "play/Synthesis.h"
#include "race/CraftCockpit.h"
#include "race/RaceTypes.h"

namespace ww::race {
namespace {

/// A turbine, the wind, and the crash of a wall.
class CraftVoice final : public Voice
{
public:
    void render(const QVariantMap& values, std::span<float> samples) override
    {
        const double pace = values.value("speed").toDouble() / 300.0;
        const double boost = values.value("boosted").toDouble();
        const double effort = 0.03 + 0.05 * values.value("thrust").toDouble();
        const double crash = std::min(values.value("impact").toDouble() / 60.0, 0.6);
        for (float& sample : samples) {
            const double noise = m_random.between(-1.0, 1.0);
            const double hertz = m_pitch.next(70.0 + 260.0 * pace, 0.1);
            const double sum =
                m_turbine.next(hertz, effort, 1.0) + m_whine.next(5.0 * hertz, 0.25 * effort + 0.02 * boost, 0.2)
                + (0.45 * pace + 0.3 * boost) * m_wind.next(noise, 0.0004) + noise * m_crash.next(crash, 0.01);
            sample = static_cast<float>(std::tanh(sum));
        }
    }

private:
    Random m_random{1};
    synthesis::Follower m_pitch;
    synthesis::Follower m_wind;
    synthesis::Follower m_crash;
    synthesis::Tone m_turbine;
    synthesis::Tone m_whine;
};

} // namespace

class RacePlayPlugin final : public QObject, public PlayPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLAY_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::PlayPlugin)

public:
    [[nodiscard]] QList<Role> roles() const override
    {
        return {{.name = craftRole,
                 .maps = craftCockpit().maps,
                 .instruments = QUrl("qrc:/qml/Waywright/Race/RaceDesk.qml"),
                 .display = QUrl("qrc:/qml/Waywright/Race/RaceDisplay.qml"),
                 .makeVoice = [] { return std::make_unique<CraftVoice>(); },
                 .vehicleType = types().race.key()}};
    }
};

} // namespace ww::race

#include "RacePlayPlugin.moc"
