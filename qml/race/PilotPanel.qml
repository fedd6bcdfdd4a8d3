import QtQuick
import Waywright.Play

// One player's speed, energy, place and times.
Rectangle {
    id: root

    required property var pilot
    required property int field
    required property int laps
    required property int countdown
    readonly property DeskColours colours: DeskColours {}

    width: 236
    height: 148
    radius: 6
    color: colours.well
    border.color: pilot.warning ? colours.danger : pilot.colour
    border.width: pilot.warning ? 4 : 1

    Text {
        id: speed

        objectName: "speed"
        x: 6
        y: 2
        width: 96
        horizontalAlignment: Text.AlignRight
        text: root.countdown > 0 ? root.countdown : Math.round(root.pilot.speed)
        color: root.countdown > 0 || root.pilot.boosted ? root.colours.caution : root.colours.text
        font.pixelSize: 36
        font.weight: Font.DemiBold
    }

    Text {
        x: 106
        anchors.baseline: speed.baseline
        text: root.countdown > 0 ? qsTr("Get ready") : qsTr("km/h")
        color: root.colours.quiet
        font.pixelSize: 12
    }

    Text {
        objectName: "place"
        x: root.width - width - 10
        anchors.baseline: speed.baseline
        visible: root.field > 1 && root.countdown === 0
        text: qsTr("%1/%2").arg(root.pilot.place).arg(root.field)
        color: root.colours.text
        font.pixelSize: 24
    }

    Rectangle {
        id: tank

        x: 10
        y: 48
        width: root.width - 20
        height: 17
        radius: 3
        color: root.colours.line

        Rectangle {
            objectName: "energy"
            width: tank.width * root.pilot.energy
            height: tank.height
            radius: 3
            color: root.pilot.energy < 0.2 ? root.colours.danger : "#b8399a"
        }

        Text {
            objectName: "warning"
            anchors.centerIn: parent
            text: root.pilot.warning || (root.pilot.waiting ? qsTr("%1: touch a control").arg(root.pilot.name) : qsTr("Energy %1 %").arg(Math.round(100 * root.pilot.energy)))
            textFormat: Text.PlainText
            color: root.pilot.warning ? root.colours.caution : root.colours.text
            font.pixelSize: 12
            font.weight: root.pilot.warning ? Font.Bold : Font.Normal
        }
    }

    Column {
        x: 10
        y: 71
        width: root.width - 20

        Readout {
            objectName: "lap"
            label: root.laps > 0 ? qsTr("Lap %1 of %2").arg(root.pilot.lap).arg(root.laps) : qsTr("Lap %1").arg(root.pilot.lap)
            reading: root.pilot.time
        }

        Readout {
            label: qsTr("Last lap")
            reading: root.pilot.last
        }

        Readout {
            label: qsTr("Best lap")
            reading: root.pilot.best
        }

        Readout {
            label: qsTr("Split")
            reading: root.pilot.split === 0 ? "–" : (root.pilot.split > 0 ? "+" : "") + root.pilot.split.toLocaleString(Qt.locale(), "f", 2)
            colour: root.pilot.split > 0 ? root.colours.danger : root.pilot.split < 0 ? root.colours.go : root.colours.text
        }
    }
}
