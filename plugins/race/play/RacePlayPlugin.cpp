#include "core/Hash.h"
#include "play/PlayPlugin.h"
#include "play/Synthesis.h"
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
        using namespace Qt;
        return {{craftRole,
                 {mapOf(0, {Key_W, Key_A, Key_D, Key_S, Key_X, Key_Q, Key_E, Key_Space, Key_R}),
                  mapOf(1, {Key_Up, Key_Left, Key_Right, Key_Down, Key_Insert, Key_Delete, Key_PageDown, Key_End,
                            Key_PageUp}),
                  mapOf(2, {Key_Y, Key_G, Key_J, Key_H, Key_B, Key_T, Key_U, Key_V, Key_7}), mapOf(3, {})},
                 QUrl("qrc:/qml/Waywright/Race/RaceDesk.qml"),
                 QUrl("qrc:/qml/Waywright/Race/RaceDisplay.qml"),
                 [] { return std::make_unique<CraftVoice>(); }}};
    }

private:
    /// The keys are for: thrust, left, right, nose up, nose down, strafe left, strafe right, boost, and back to the
    /// track.
    static ActionMap mapOf(int player, const QList<Qt::Key>& keys)
    {
        using Kind = Action::Kind;
        const QString suffix = player == 0 ? QString() : QString::number(player + 1);
        const auto action = [&](const char* control, const QString& label, Kind kind, const Bindings& bindings) {
            return Action{QString(craftRole) + '.' + control + suffix, label, kind, bindings};
        };
        const auto button = [&](int key) { return keys.isEmpty() ? Bindings() : pressedBy({keys[key]}); };
        const auto axis = [&](int less, int more) {
            const Bindings both = keys.isEmpty() ? Bindings() : movedBy(keys[more], keys[less]);
            return Bindings(both.rbegin(), both.rend());
        };
        Bindings thrust = button(0);
        for (Binding& binding : thrust)
            binding.effect = Binding::Effect::Increase;
        return {.key = craftRole + suffix,
                .label = player == 0 ? tr("Hovercraft") : tr("Hovercraft, player %1").arg(player + 1),
                .actions = {action(control::throttle, tr("Thrust"), Kind::Axis, thrust),
                            action(control::steer, tr("Steer"), Kind::Axis, axis(1, 2)),
                            action(control::pitch, tr("Nose down or up, in the air"), Kind::Axis, axis(4, 3)),
                            action(control::left, tr("Strafe left; with right, a quick turn"), Kind::Button, button(5)),
                            action(control::right, tr("Strafe right"), Kind::Button, button(6)),
                            action(control::boost, tr("Boost"), Kind::Button, button(7)),
                            action(control::rescue, tr("Back to the track"), Kind::Button, button(8))},
                .mode = 0};
    }
};

} // namespace ww::race

#include "RacePlayPlugin.moc"
