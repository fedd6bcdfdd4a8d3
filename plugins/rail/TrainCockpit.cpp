#include "rail/TrainCockpit.h"

#include "rail/running/RailSystem.h"

namespace ww::rail {
namespace {

Action keyButton(const QString& map, const char* control, const QString& label, Qt::Key key)
{
    return {map + '.' + control, label, Action::Kind::Button, pressedBy({key})};
}

ActionMap cabMap()
{
    const auto lever = [](const char* control, const QString& label, const Bindings& bindings, double notch = 1.0) {
        return Action{.name = QString(trainRole) + '.' + control,
                      .label = label,
                      .kind = Action::Kind::Lever,
                      .bindings = bindings,
                      .notch = notch};
    };
    Action brake = lever(control::brake, Tr::tr("Brake"),
                         movedBy(Qt::Key_D, Qt::Key_A) + movedBy(Qt::Key_Right, Qt::Key_Left)
                             + Bindings{{Input::key(Qt::Key_Space), Binding::Effect::ToMaximum}});
    brake.maximum = AirBrake::emergency;
    brake.repeatsUpTo = AirBrake::fullService;
    Action reverser = lever(control::reverser, Tr::tr("Reverser"), movedBy(Qt::Key_F, Qt::Key_R));
    reverser.minimum = -1.0;
    return {.key = trainRole,
            .label = Tr::tr("Train"),
            .actions = {lever(control::power, Tr::tr("Power", "lever"),
                              movedBy(Qt::Key_W, Qt::Key_S) + movedBy(Qt::Key_Up, Qt::Key_Down), 0.1),
                        brake, lever(control::dynamic, Tr::tr("Dynamic brake"), movedBy(Qt::Key_B, Qt::Key_V), 0.1),
                        reverser, keyButton(trainRole, control::vigilance, Tr::tr("Vigilance"), Qt::Key_Q),
                        keyButton(trainRole, control::horn, Tr::tr("Horn"), Qt::Key_H),
                        keyButton(trainRole, control::doors, Tr::tr("Doors"), Qt::Key_T),
                        keyButton(trainRole, control::lights, Tr::tr("Lights"), Qt::Key_L),
                        keyButton(trainRole, control::call, Tr::tr("Call the dispatcher"), Qt::Key_K),
                        keyButton(trainRole, control::overrideStop, Tr::tr("Override"), Qt::Key_I),
                        keyButton(trainRole, control::changeEnds, Tr::tr("Change ends"), Qt::Key_X),
                        keyButton(trainRole, control::leave, Tr::tr("Get out"), Qt::Key_G)},
            .mode = 0};
}

ActionMap footMap()
{
    const Action walk{"foot.walk", Tr::tr("Walk and turn"), Action::Kind::Axis2D, steeringKeys()};
    return {.key = "foot",
            .label = Tr::tr("On foot"),
            .actions = {walk, keyButton("foot", control::use, Tr::tr("Use"), Qt::Key_E),
                        keyButton("foot", control::leave, Tr::tr("Get in"), Qt::Key_G)},
            .mode = 1};
}

} // namespace

Cockpit trainCockpit()
{
    using enum Dial::Kind;
    const QString metres = unitSymbol(Unit::Metre);
    return {trainRole,
            {cabMap(), footMap()},
            {speedometer(160.0, "permitted_speed"),
             {Gauge, "pipe_pressure", Tr::tr("Brake pipe"), Tr::tr("bar"), 1e-5, 6.0},
             {Number, "speed_limit", Tr::tr("Speed limit"), unitSymbol(Unit::KmPerHour), 3.6},
             {.kind = Text, .value = "held_back", .isAid = true},
             {.value = "to_signal", .label = Tr::tr("Main signal"), .unit = metres, .isAid = true},
             {.kind = Text, .value = "signal_shows", .label = Tr::tr("In sight"), .isAid = true},
             {Text, "next_stop", Tr::tr("Next stop")},
             {.value = "to_stop", .label = Tr::tr("To the stop"), .unit = metres, .isAid = true},
             {.kind = Text, .value = "task", .isAid = true},
             {Text, "chore"},
             {Warning, "vigilance_alarm", Tr::tr("Vigilance!")},
             {Warning, "supervision", Tr::tr("Too fast")},
             {Warning, "slipping", Tr::tr("The wheels are slipping.")},
             {Warning, "doors", Tr::tr("The doors are open.")}},
            {"speed", 50.0, 9.0}};
}

} // namespace ww::rail
