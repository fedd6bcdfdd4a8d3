import QtQuick
import Waywright.Play

Row {
    id: root

    required property Drive drive
    readonly property var values: drive.values
    readonly property var hints: drive.hints
    readonly property bool shared: values.players.length > 1

    spacing: 16

    RaceDisplay {
        drive: root.drive
    }

    Column {
        width: 190
        topPadding: 2
        visible: !root.drive.replaying && root.values.players.length < 3

        Readout {
            label: qsTr("Thrust")
            reading: root.hints["craft.throttle"] ?? ""
        }

        Readout {
            label: qsTr("Steer")
            reading: root.hints["craft.steer"] ?? ""
        }

        Readout {
            label: qsTr("Strafe")
            reading: root.hints["craft.strafeLeft"] + " · " + root.hints["craft.strafeRight"]
        }

        Readout {
            label: qsTr("Quick turn")
            reading: root.hints["craft.strafeLeft"] + " + " + root.hints["craft.strafeRight"]
        }

        Readout {
            label: qsTr("Boost")
            reading: root.hints["craft.boost"] ?? ""
        }

        Readout {
            label: qsTr("Nose down, up")
            reading: root.hints["craft.pitch"] ?? ""
        }

        Readout {
            label: qsTr("Back to the track")
            reading: root.hints["craft.rescue"] ?? ""
        }

        Readout {
            visible: root.shared
            label: qsTr("Player 2")
            reading: root.hints["craft.throttle2"] + " · " + root.hints["craft.steer2"]
        }
    }
}
