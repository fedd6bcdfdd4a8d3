#include "play/PlayPlugin.h"
#include "road/Controls.h"
#include "road/play/CarVoice.h"
#include "road/running/RoadSystem.h"

namespace ww::road {
namespace {

/// Hints name the keys in this order.
Bindings leftFirst(const Bindings& keys)
{
    return {keys.crbegin(), keys.crend()};
}

} // namespace

class RoadPlayPlugin final : public QObject, public PlayPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLAY_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::PlayPlugin)

public:
    [[nodiscard]] QList<Role> roles() const override
    {
        return {{carRole,
                 {carMap()},
                 QUrl("qrc:/qml/Waywright/Road/CarDesk.qml"),
                 QUrl("qrc:/qml/Waywright/Road/CarDisplay.qml"),
                 makeCarVoice}};
    }

private:
    static Bindings heldBy(const QList<Qt::Key>& keys)
    {
        Bindings bindings = pressedBy(keys);
        for (Binding& binding : bindings)
            binding.effect = Binding::Effect::Increase;
        return bindings;
    }

    static ActionMap carMap()
    {
        using Kind = Action::Kind;
        const auto action = [](const char* control, const QString& label, Kind kind, const Bindings& bindings = {}) {
            return Action{QString(carRole) + '.' + control, label, kind, bindings};
        };
        Action gear = action(control::gear, tr("Gear"), Kind::Lever, movedBy(Qt::Key_F, Qt::Key_R));
        Action wheel = action(control::wheel, tr("Steering wheel"), Kind::Axis);
        wheel.notch = 0.001;
        gear.minimum = -1.0;
        gear.maximum = Chassis::gearCount;
        return {.key = carRole,
                .label = tr("Car"),
                .actions = {action(control::throttle, tr("Accelerator"), Kind::Axis, heldBy({Qt::Key_W, Qt::Key_Up})),
                            action(control::brake, tr("Brake pedal"), Kind::Axis,
                                   heldBy({Qt::Key_S, Qt::Key_Down, Qt::Key_Space})),
                            action(control::steer, tr("Steer, with keys or a stick"), Kind::Axis,
                                   leftFirst(movedBy(Qt::Key_D, Qt::Key_A))
                                       + leftFirst(movedBy(Qt::Key_Right, Qt::Key_Left))),
                            wheel, gear,
                            action(control::left, tr("Indicate left"), Kind::Button, pressedBy({Qt::Key_Q})),
                            action(control::right, tr("Indicate right"), Kind::Button, pressedBy({Qt::Key_E})),
                            action(control::horn, tr("Horn"), Kind::Button, pressedBy({Qt::Key_H})),
                            action(control::lights, tr("Lights"), Kind::Button, pressedBy({Qt::Key_L}))},
                .mode = 0};
    }
};

} // namespace ww::road

#include "RoadPlayPlugin.moc"
