#include "road/CarCockpit.h"

#include "road/Controls.h"
#include "road/running/RoadSystem.h"

namespace ww::road {
namespace {

/// Hints name the keys in this order.
Bindings leftFirst(const Bindings& keys)
{
    return {keys.crbegin(), keys.crend()};
}

Bindings heldBy(const QList<Qt::Key>& keys)
{
    Bindings bindings = pressedBy(keys);
    for (Binding& binding : bindings)
        binding.effect = Binding::Effect::Increase;
    return bindings;
}

ActionMap carMap()
{
    using Kind = Action::Kind;
    const auto action = [](const char* control, const QString& label, Kind kind, const Bindings& bindings = {}) {
        return Action{QString(carRole) + '.' + control, label, kind, bindings};
    };
    Action gear = action(control::gear, Tr::tr("Gear"), Kind::Lever, movedBy(Qt::Key_F, Qt::Key_R));
    Action wheel = action(control::wheel, Tr::tr("Steering wheel"), Kind::Axis);
    wheel.notch = 0.001;
    gear.minimum = -1.0;
    gear.maximum = Chassis::gearCount;
    return {
        .key = carRole,
        .label = Tr::tr("Car"),
        .actions = {action(control::throttle, Tr::tr("Accelerator"), Kind::Axis, heldBy({Qt::Key_W, Qt::Key_Up})),
                    action(control::brake, Tr::tr("Brake pedal"), Kind::Axis,
                           heldBy({Qt::Key_S, Qt::Key_Down, Qt::Key_Space})),
                    action(control::steer, Tr::tr("Steer, with keys or a stick"), Kind::Axis,
                           leftFirst(movedBy(Qt::Key_D, Qt::Key_A)) + leftFirst(movedBy(Qt::Key_Right, Qt::Key_Left))),
                    wheel, gear, action(control::left, Tr::tr("Indicate left"), Kind::Button, pressedBy({Qt::Key_Q})),
                    action(control::right, Tr::tr("Indicate right"), Kind::Button, pressedBy({Qt::Key_E})),
                    action(control::horn, Tr::tr("Horn"), Kind::Button, pressedBy({Qt::Key_H})),
                    action(control::lights, Tr::tr("Lights"), Kind::Button, pressedBy({Qt::Key_L}))},
        .mode = 0};
}

} // namespace

Cockpit carCockpit()
{
    using enum Dial::Kind;
    return {carRole,
            {carMap()},
            {speedometer(160.0),
             {Gauge, "rpm", Tr::tr("Engine"), Tr::tr("1000/min"), 0.001, 7.0},
             {.value = "speed_limit",
              .label = Tr::tr("Speed limit"),
              .unit = unitSymbol(Unit::KmPerHour),
              .factor = 3.6,
              .isAid = true},
             {Text, "street", Tr::tr("Street")},
             {Text, "instruction"},
             {Warning, "flash", Tr::tr("Indicating")},
             {Warning, "sliding", Tr::tr("The tyres are sliding.")}},
            {"rpm", 0.0, 1.0 / 30.0}};
}

} // namespace ww::road
