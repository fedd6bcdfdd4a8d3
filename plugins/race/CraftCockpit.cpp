#include "race/CraftCockpit.h"

#include "race/RaceTypes.h"

namespace ww::race {
namespace {

/// The keys are for: thrust, left, right, nose up, nose down, strafe left, strafe right, boost, and back to the
/// track.
ActionMap playerMap(int player, const QList<Qt::Key>& keys)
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
            .label = player == 0 ? Tr::tr("Hovercraft") : Tr::tr("Hovercraft, player %1").arg(player + 1),
            .actions = {action(control::throttle, Tr::tr("Thrust"), Kind::Axis, thrust),
                        action(control::steer, Tr::tr("Steer"), Kind::Axis, axis(1, 2)),
                        action(control::pitch, Tr::tr("Nose down or up, in the air"), Kind::Axis, axis(4, 3)),
                        action(control::left, Tr::tr("Strafe left; with right, a quick turn"), Kind::Button, button(5)),
                        action(control::right, Tr::tr("Strafe right"), Kind::Button, button(6)),
                        action(control::boost, Tr::tr("Boost"), Kind::Button, button(7)),
                        action(control::rescue, Tr::tr("Back to the track"), Kind::Button, button(8))},
            .mode = 0};
}

} // namespace

Cockpit craftCockpit()
{
    using namespace Qt;
    using Kind = Dial::Kind;
    return {craftRole,
            {playerMap(0, {Key_W, Key_A, Key_D, Key_S, Key_X, Key_Q, Key_E, Key_Space, Key_R}),
             playerMap(
                 1, {Key_Up, Key_Left, Key_Right, Key_Down, Key_Insert, Key_Delete, Key_PageDown, Key_End, Key_PageUp}),
             playerMap(2, {Key_Y, Key_G, Key_J, Key_H, Key_B, Key_T, Key_U, Key_V, Key_7}), playerMap(3, {})},

            {speedometer(1600.0),
             {Kind::Gauge, "energy", Tr::tr("Energy"), unitSymbol(Unit::Percent), 100.0, 100.0},
             {Kind::Number, "place", Tr::tr("Place", "in a race")},
             {Kind::Number, "lap", Tr::tr("Lap")},
             {Kind::Text, "lap_time", Tr::tr("Time")}},
            {"speed", 70.0, 0.9}};
}

} // namespace ww::race
