pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property var players: values.players
    readonly property var field: values.field
    readonly property DeskColours colours: DeskColours {}

    spacing: 8

    Repeater {
        model: root.players.length

        PilotPanel {
            required property int index

            pilot: root.players[index]
            field: root.field.length
            laps: root.values.of_laps
            countdown: root.values.countdown
        }
    }

    CircuitMap {
        drive: root.drive
    }

    // The leaders, and those round the first player.
    Column {
        width: 170
        topPadding: 2
        visible: root.field.length > 1 && root.players.length < 3

        Repeater {
            model: Math.min(root.field.length, 8)

            Readout {
                required property int index
                readonly property int rank: index < 3 ? index : index + Math.max(0, Math.min(root.players[0].place - 6, root.field.length - 8))

                label: qsTr("%1. %2").arg(rank + 1).arg(root.field[rank].name)
                reading: root.field[rank].result || (root.field[rank].isPlayer ? "◀" : "")
                colour: root.field[rank].isPlayer ? root.colours.caution : root.colours.text
            }
        }
    }
}
