import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property DeskColours colours: DeskColours {}

    spacing: 12

    Column {
        width: 210
        topPadding: 2

        Text {
            objectName: "name"
            text: root.values.name
            textFormat: Text.PlainText
            color: root.colours.text
            font.pixelSize: 20
        }

        Readout {
            visible: !root.values.away
            label: qsTr("Kind")
            reading: qsTr("%1, in system %2").arg(root.values.kind).arg(root.values.system)
        }

        Readout {
            visible: !root.values.away
            label: qsTr("Place")
            reading: root.values.place
        }

        Readout {
            objectName: "altitude"
            visible: !root.values.away
            label: qsTr("Altitude")
            reading: root.values.afloat ? qsTr("Afloat") : root.values.walking ? qsTr("On foot") : root.values.height_text
        }

        Readout {
            label: qsTr("Speed")
            reading: root.values.speed_text
        }

        Readout {
            visible: !root.values.away
            label: qsTr("Local time")
            reading: root.values.local_time
        }
    }

    SystemMap {
        drive: root.drive
    }
}
