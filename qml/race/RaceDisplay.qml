pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property var players: values.players
    readonly property var field: values.field
    readonly property int onLeft: Math.ceil(players.length / 2)
    readonly property DeskColours colours: DeskColours {}

    spacing: 8

    // The map is in the middle, so that of two players each has their panel under their view.
    Pilots {
        values: root.values
        first: 0
        model: root.onLeft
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
                id: row

                required property int index
                readonly property int rank: index < 3 ? index : index + Math.max(0, Math.min(root.players[0].place - 6, root.field.length - 8))

                label: qsTr("%1. %2").arg(rank + 1).arg(root.field[rank].name)
                reading: root.field[rank].result
                colour: root.field[rank].isPlayer ? root.colours.caution : root.colours.text
                labelColour: root.field[rank].isPlayer ? root.colours.caution : root.colours.quiet

                Rectangle {
                    y: -1
                    width: 110
                    height: 1
                    visible: row.index === 3 && row.rank > 3
                    color: root.colours.quiet
                }
            }
        }

        Readout {
            objectName: "goal"
            visible: root.values.goal !== "" && root.field.length < 8
            label: qsTr("Time to pass")
            reading: root.values.goal
        }
    }

    Pilots {
        values: root.values
        first: root.onLeft
        model: root.players.length - root.onLeft
    }
}
