#include "play/PlayPlugin.h"
#include "rail/RailSystem.h"

namespace ww::rail {

class RailPlayPlugin final : public QObject, public PlayPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLAY_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::PlayPlugin)

public:
    [[nodiscard]] QList<Role> roles() const override
    {
        using enum Binding::Effect;
        const auto lever = [](const char* control, const QString& label, QList<Binding> bindings) {
            return Action{QString("%1.%2").arg(trainRole, control), label, Action::Kind::Lever, std::move(bindings)};
        };
        const auto key = Input::key;

        Action power = lever(control::power, tr("Power"),
                             {{key(Qt::Key_W), Increase},
                              {key(Qt::Key_S), Decrease},
                              {key(Qt::Key_Up), Increase},
                              {key(Qt::Key_Down), Decrease}});
        power.notch = 0.1;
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
        return {{trainRole, {power, brake, reverser}, QUrl("qrc:/qml/Waywright/Rail/TrainDesk.qml")}};
    }
};

} // namespace ww::rail

#include "RailPlayPlugin.moc"
