#include "play/PlayPlugin.h"
#include "rail/play/TrainVoice.h"
#include "rail/running/RailSystem.h"

namespace ww::rail {

class RailPlayPlugin final : public QObject, public PlayPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLAY_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::PlayPlugin)

public:
    [[nodiscard]] QList<Role> roles() const override
    {
        return {{trainRole, levers() + buttons(), QUrl("qrc:/qml/Waywright/Rail/TrainDesk.qml"),
                 QUrl("qrc:/qml/Waywright/Rail/TrainDisplay.qml"), makeTrainVoice}};
    }

private:
    static constexpr int inCab = 0;
    static constexpr int onFoot = 1;

    static Action action(const char* control, const QString& label, Action::Kind kind, QList<Binding> bindings,
                         std::optional<int> mode)
    {
        return {.name = QString("%1.%2").arg(trainRole, control),
                .label = label,
                .kind = kind,
                .bindings = std::move(bindings),
                .mode = mode};
    }

    static ActionMap levers()
    {
        using enum Binding::Effect;
        const auto key = Input::key;
        const auto lever = [](const char* control, const QString& label, QList<Binding> bindings) {
            return action(control, label, Action::Kind::Lever, std::move(bindings), inCab);
        };
        Action power = lever(control::power, tr("Power"),
                             {{key(Qt::Key_W), Increase},
                              {key(Qt::Key_S), Decrease},
                              {key(Qt::Key_Up), Increase},
                              {key(Qt::Key_Down), Decrease}});
        power.notch = 0.1;
        Action dynamic =
            lever(control::dynamic, tr("Dynamic brake"), {{key(Qt::Key_B), Increase}, {key(Qt::Key_V), Decrease}});
        dynamic.notch = 0.1;
        Action brake = lever(control::brake, tr("Brake"),
                             {{key(Qt::Key_D), Increase},
                              {key(Qt::Key_A), Decrease},
                              {key(Qt::Key_Right), Increase},
                              {key(Qt::Key_Left), Decrease},
                              {key(Qt::Key_Space), ToMaximum}});
        brake.maximum = AirBrake::emergency;
        brake.repeatsUpTo = AirBrake::fullService;
        Action reverser =
            lever(control::reverser, tr("Reverser"), {{key(Qt::Key_F), Increase}, {key(Qt::Key_R), Decrease}});
        reverser.minimum = -1.0;
        return {power, dynamic, brake, reverser};
    }

    static ActionMap buttons()
    {
        const auto button = [](const char* control, const QString& label, const QList<Qt::Key>& keys,
                               std::optional<int> mode = inCab) {
            QList<Binding> bindings;
            for (const Qt::Key key : keys)
                bindings << Binding{Input::key(key)};
            return action(control, label, Action::Kind::Button, bindings, mode);
        };
        return {button(control::vigilance, tr("Vigilance"), {Qt::Key_Q}),
                button(control::horn, tr("Horn"), {Qt::Key_H}),
                button(control::doors, tr("Doors"), {Qt::Key_T}),
                button(control::lights, tr("Lights"), {Qt::Key_L}),
                button(control::call, tr("Call the dispatcher"), {Qt::Key_K}),
                button(control::overrideStop, tr("Override"), {Qt::Key_I}),
                button(control::changeEnds, tr("Change ends"), {Qt::Key_X}),
                button(control::leave, tr("Leave or enter the cab"), {Qt::Key_G}, std::nullopt),
                button(control::use, tr("Use"), {Qt::Key_E, Qt::Key_Return}, onFoot),
                button(control::ahead, tr("Walk ahead"), {Qt::Key_W, Qt::Key_Up}, onFoot),
                button(control::back, tr("Walk back"), {Qt::Key_S, Qt::Key_Down}, onFoot),
                button(control::left, tr("Turn left"), {Qt::Key_A, Qt::Key_Left}, onFoot),
                button(control::right, tr("Turn right"), {Qt::Key_D, Qt::Key_Right}, onFoot)};
    }
};

} // namespace ww::rail

#include "RailPlayPlugin.moc"
