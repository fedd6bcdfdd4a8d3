import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property var hints: drive.hints
    readonly property DeskColours colours: DeskColours {}

    spacing: 14

    ExplorerDisplay {
        drive: root.drive
    }

    Column {
        width: 190
        topPadding: 2
        spacing: 4
        visible: !root.drive.replaying

        Readout {
            label: qsTr("Destination")
            reading: root.values.target_name
            colour: root.colours.caution
        }

        Readout {
            label: root.values.target_kind
            reading: root.values.target_distance
        }

        ExplorerButton {
            width: 190
            drive: root.drive
            control: "target"
            text: qsTr("Next destination")
        }

        ExplorerButton {
            width: 190
            drive: root.drive
            control: "travel"
            text: qsTr("Fly there")
            active: root.values.travelling
        }

        Row {
            spacing: 4

            ExplorerButton {
                width: 93
                drive: root.drive
                control: "previousSystem"
                text: qsTr("‹ System")
            }

            ExplorerButton {
                width: 93
                drive: root.drive
                control: "nextSystem"
                text: qsTr("System ›")
            }
        }
    }

    Column {
        width: 230
        topPadding: 2
        spacing: 4
        visible: !root.drive.replaying

        Readout {
            label: qsTr("Move")
            reading: root.hints["explorer.move"]
        }

        Readout {
            label: qsTr("Turn, or drag")
            reading: root.hints["explorer.turn"]
        }

        Readout {
            label: qsTr("Rise, sink")
            reading: root.hints["explorer.rise"]
        }

        Readout {
            label: qsTr("Later, earlier")
            reading: root.hints["explorer.time"]
        }

        ExplorerButton {
            width: 230
            drive: root.drive
            control: "land"
            text: root.values.walking ? qsTr("Take off") : qsTr("Land and walk")
            active: root.values.landing
        }
    }
}
