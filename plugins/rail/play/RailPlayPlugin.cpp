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
        return {{trainRole,
                 {cabMap(), footMap()},
                 QUrl("qrc:/qml/Waywright/Rail/TrainDesk.qml"),
                 QUrl("qrc:/qml/Waywright/Rail/TrainDisplay.qml"),
                 makeTrainVoice}};
    }

private:
    static Action button(const QString& map, const char* control, const QString& label, Qt::Key key)
    {
        return {map + '.' + control, label, Action::Kind::Button, pressedBy({key})};
    }

    static ActionMap cabMap()
    {
        const auto lever = [](const char* control, const QString& label, const Bindings& bindings, double notch = 1.0) {
            return Action{.name = QString(trainRole) + '.' + control,
                          .label = label,
                          .kind = Action::Kind::Lever,
                          .bindings = bindings,
                          .notch = notch};
        };
        Action brake = lever(control::brake, tr("Brake"),
                             movedBy(Qt::Key_D, Qt::Key_A) + movedBy(Qt::Key_Right, Qt::Key_Left)
                                 + Bindings{{Input::key(Qt::Key_Space), Binding::Effect::ToMaximum}});
        brake.maximum = AirBrake::emergency;
        brake.repeatsUpTo = AirBrake::fullService;
        Action reverser = lever(control::reverser, tr("Reverser"), movedBy(Qt::Key_F, Qt::Key_R));
        reverser.minimum = -1.0;
        return {.key = trainRole,
                .label = tr("Train"),
                .actions = {lever(control::power, tr("Power"),
                                  movedBy(Qt::Key_W, Qt::Key_S) + movedBy(Qt::Key_Up, Qt::Key_Down), 0.1),
                            brake, lever(control::dynamic, tr("Dynamic brake"), movedBy(Qt::Key_B, Qt::Key_V), 0.1),
                            reverser, button(trainRole, control::vigilance, tr("Vigilance"), Qt::Key_Q),
                            button(trainRole, control::horn, tr("Horn"), Qt::Key_H),
                            button(trainRole, control::doors, tr("Doors"), Qt::Key_T),
                            button(trainRole, control::lights, tr("Lights"), Qt::Key_L),
                            button(trainRole, control::call, tr("Call the dispatcher"), Qt::Key_K),
                            button(trainRole, control::overrideStop, tr("Override"), Qt::Key_I),
                            button(trainRole, control::changeEnds, tr("Change ends"), Qt::Key_X),
                            button(trainRole, control::leave, tr("Get out"), Qt::Key_G)},
                .mode = 0};
    }

    static ActionMap footMap()
    {
        const Action walk{"foot.walk", tr("Walk and turn"), Action::Kind::Axis2D, steeringKeys()};
        return {.key = "foot",
                .label = tr("On foot"),
                .actions = {walk, button("foot", control::use, tr("Use"), Qt::Key_E),
                            button("foot", control::leave, tr("Get in"), Qt::Key_G)},
                .mode = 1};
    }
};

} // namespace ww::rail

#include "RailPlayPlugin.moc"
