#include "planet/ExplorerCockpit.h"

#include "planet/ExplorerType.h"

namespace ww::planet {

Cockpit explorerCockpit()
{
    using namespace Qt;
    using Kind = Action::Kind;
    const auto button = [](const char* control, const QString& label, Qt::Key key) {
        return Action{QString("explorer.") + control, label, Kind::Button, pressedBy({key})};
    };
    const ActionMap map{
        .key = explorerRole,
        .label = Tr::tr("Explorer"),
        .actions = {{"explorer.move", Tr::tr("Move", "oneself"), Kind::Axis2D,
                     movedBy(Key_W, Key_S, true) + movedBy(Key_D, Key_A)},
                    {"explorer.turn", Tr::tr("Turn"), Kind::Axis2D,
                     movedBy(Key_Up, Key_Down, true) + movedBy(Key_Right, Key_Left)},
                    {"explorer.rise", Tr::tr("Rise or sink"), Kind::Axis, movedBy(Key_E, Key_Q)},
                    button("land", Tr::tr("Land, or take off"), Key_L),
                    button("target", Tr::tr("Next destination"), Key_T),
                    button("travel", Tr::tr("Fly to the destination"), Key_G),
                    button("nextSystem", Tr::tr("Next star system"), Key_K),
                    button("previousSystem", Tr::tr("Star system before"), Key_J),
                    {"explorer.time", Tr::tr("Later or earlier in the day"), Kind::Axis, movedBy(Key_R, Key_F)}},
        .mode = 0};
    const auto text = [](const char* value, const QString& label) { return Dial{Dial::Kind::Text, value, label}; };
    return {explorerRole,
            {map},
            {text("name", {}), text("place", Tr::tr("Place")), text("height_text", Tr::tr("Altitude")),
             text("speed_text", Tr::tr("Speed")), text("target_name", Tr::tr("Destination"))},
            {},
            {"look_x", "look_y", "choose"}};
}

} // namespace ww::planet
